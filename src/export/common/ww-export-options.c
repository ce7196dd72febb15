#include "export/common/ww-export-options.h"

#include <glib/gi18n.h>

static const WwChoice tabletops[] = {
  [WW_TABLETOP_NONE] = { "none", N_ ("None") },
  [WW_TABLETOP_FOUNDRY] = { "foundry", N_ ("Foundry VTT") },
  [WW_TABLETOP_ROLL20] = { "roll20", N_ ("Roll20") },
};

const WwChoices ww_tabletop_choices = WW_CHOICES (tabletops);

const WwPaper ww_papers[] = {
  [WW_PAPER_NONE] = { { "none", N_ ("None: Size in Pixels") }, 0, 0, NULL },
  [WW_PAPER_A4] = { { "a4", N_ ("A4") }, 210, 297, "iso_a4" },
  [WW_PAPER_LETTER] = { { "letter", N_ ("US Letter") }, 215.9, 279.4, "na_letter" },
  [WW_PAPER_A3] = { { "a3", N_ ("A3") }, 297, 420, "iso_a3" },
  [WW_PAPER_TABLOID] = { { "tabloid", N_ ("Tabloid") }, 279.4, 431.8, "na_ledger" },
  [WW_PAPER_A2] = { { "a2", N_ ("A2") }, 420, 594, "iso_a2" },
  [WW_PAPER_A1] = { { "a1", N_ ("A1") }, 594, 841, "iso_a1" },
  [WW_PAPER_A0] = { { "a0", N_ ("A0") }, 841, 1189, "iso_a0" },
};

static const WwChoice posters[] = {
  [WW_PAPER_NONE] = { "none", N_ ("One Page") },
  [WW_PAPER_A4] = { "a4", N_ ("A4 Pages") },
  [WW_PAPER_LETTER] = { "letter", N_ ("US Letter Pages") },
};

const WwChoices ww_paper_choices = WW_CHOICES (ww_papers);
const WwChoices ww_poster_choices = WW_CHOICES (posters);

int
ww_tabletop_get_pixels (WwTabletop tabletop)
{
  return tabletop == WW_TABLETOP_ROLL20 ? 70 : 100;
}
