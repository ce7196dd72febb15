#include "export/common/ww-export-options.h"

#include <glib/gi18n.h>

static const WwChoice tabletops[] = {
  [WW_TABLETOP_NONE] = { "none", N_ ("None") },
  [WW_TABLETOP_FOUNDRY] = { "foundry", N_ ("Foundry VTT") },
  [WW_TABLETOP_ROLL20] = { "roll20", N_ ("Roll20") },
  [WW_TABLETOP_ROLL20_LEGACY] = { "roll20-legacy", N_ ("Roll20, Legacy Engine") },
};

const WwChoices ww_tabletop_choices = WW_CHOICES (tabletops);

static const WwChoice extents[] = {
  [WW_EXTENT_PAGE] = { "page", N_ ("The Page") },
  [WW_EXTENT_MAP] = { "map", N_ ("The Map Alone") },
};

static const WwChoice papers[] = {
  [WW_PAPER_NONE] = { "none", N_ ("None: Size in Pixels") },
  [WW_PAPER_A4] = { "a4", N_ ("A4") },
  [WW_PAPER_LETTER] = { "letter", N_ ("US Letter") },
  [WW_PAPER_A3] = { "a3", N_ ("A3") },
  [WW_PAPER_TABLOID] = { "tabloid", N_ ("Tabloid") },
  [WW_PAPER_A2] = { "a2", N_ ("A2") },
  [WW_PAPER_A1] = { "a1", N_ ("A1") },
  [WW_PAPER_A0] = { "a0", N_ ("A0") },
};

static const WwChoice posters[] = {
  [WW_PAPER_NONE] = { "none", N_ ("One Page") },
  [WW_PAPER_A4] = { "a4", N_ ("A4 Pages") },
  [WW_PAPER_LETTER] = { "letter", N_ ("US Letter Pages") },
};

const WwChoices ww_extent_choices = WW_CHOICES (extents);
const WwChoices ww_paper_choices = WW_CHOICES (papers);
const WwChoices ww_poster_choices = WW_CHOICES (posters);

int
ww_tabletop_get_pixels (WwTabletop tabletop)
{
  return tabletop >= WW_TABLETOP_ROLL20 ? 70 : 100;
}

gboolean
ww_export_options_use_page (const WwExportOptions *options, const WwMap *map)
{
  g_return_val_if_fail (options != NULL && map != NULL, FALSE);

  return ww_map_has_page (map) && options->extent == WW_EXTENT_PAGE &&
         options->tabletop == WW_TABLETOP_NONE && !options->inch_cells;
}
