/* The options that set up a map's page. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "model/ww-style-settings.h"

/* Any of these asks for a page. */
static const char *const page_options[] = { "orientation", "margin", "bleed",
                                            "spread",      "gutter", "smallest-text",
                                            "subtitle",    "fit",    "frame" };

static const WwChoice orientations[] = { { "portrait", NULL }, { "landscape", NULL } };
static const WwChoices orientation_choices = WW_CHOICES (orientations);

void
ww_cli_add_page_options (WwCli *cli)
{
  ww_cli_add (
      cli, "paper", "SIZE",
      N_ ("The paper: a name such as a4, a5 or letter, or a size such as 6x9in or 148x210mm"));
  ww_cli_add_choice (cli, "orientation", &orientation_choices, N_ ("Which way up the page is"));
  ww_cli_add (cli, "margin", "LENGTH",
              N_ ("The page’s margins, such as 12mm or 0.5in (default 0.5in)"));
  ww_cli_add (cli, "bleed", "LENGTH",
              N_ ("The extra width on each side that is trimmed off after printing"));
  ww_cli_add (cli, "spread", NULL, N_ ("Lay the map across two pages"));
  ww_cli_add (cli, "gutter", "LENGTH",
              N_ ("The width kept free of names on each side of the fold (default 8mm)"));
  ww_cli_add_field (cli, "smallest-text", &ww_page_setup_schema, "smallest_text");
  ww_cli_add_field (cli, "subtitle", &ww_page_setup_schema, "subtitle");
  ww_cli_add_field (cli, "fit", &ww_page_setup_schema, "fit");
  ww_cli_add_field (cli, "frame", &ww_style_settings_schema, "frame");
  ww_cli_add_field (cli, "compass", &ww_style_settings_schema, "compass");
  ww_cli_add (cli, "no-page", NULL, N_ ("Ignore the map’s page setup, and draw only the map"));
}

static gboolean
apply_length (const WwCli *cli, const char *name, WwPageSetup *page, GError **error)
{
  const WwField *field = ww_schema_find (&ww_page_setup_schema, name);
  const char *text = ww_cli_get (cli, name);
  double mm = 0;

  if (text == NULL)
    return TRUE;
  if (ww_parse_paper_length (text, &mm, error) &&
      (ww_field_check_number (field, mm, NULL) ||
       ww_fail (error, WW_ERROR_USAGE, _ ("“%s” is outside the limits, %.10g to %.10g mm"), text,
                field->min, field->max))) {
    ww_field_set_number (field, page, mm);
    return TRUE;
  }
  return ww_cli_blame (name, error);
}

/* NULL unless an option was given that only a page has. */
static const char *
find_page_option (const WwCli *cli)
{
  for (gsize i = 0; i < G_N_ELEMENTS (page_options); i++)
    if (ww_cli_get (cli, page_options[i]) != NULL)
      return page_options[i];
  return NULL;
}

/* The paper that --paper names, if it is one that a picture can fill without a page; or -1. */
static int
find_plain_paper (const WwCli *cli)
{
  const char *text = ww_cli_get (cli, "paper");

  return text != NULL ? ww_choices_parse (&ww_paper_choices, text, NULL) : -1;
}

static gboolean
refuses_page (const WwCli *cli)
{
  return ww_cli_get (cli, "no-page") != NULL || find_plain_paper (cli) == WW_PAPER_NONE;
}

static gboolean
apply_paper (const WwCli *cli, WwPageSetup *page, GError **error)
{
  const char *text = ww_cli_get (cli, "paper");

  if (text == NULL)
    return page->paper != WW_PAPER_NONE ||
           ww_fail (error, WW_ERROR_USAGE,
                    _ ("--%s needs a page; give --paper too, such as --paper 6x9in"),
                    find_page_option (cli));
  if (ww_page_setup_parse_paper (page, text, error))
    return TRUE;
  return ww_cli_blame ("paper", error);
}

gboolean
ww_cli_apply_page (const WwCli *cli, WwMap *map, GError **error)
{
  gboolean resizes =
      ww_cli_get (cli, "paper") != NULL && (ww_map_has_page (map) || find_plain_paper (cli) < 0);

  if ((ww_cli_get (cli, "frame") != NULL || ww_cli_get (cli, "compass") != NULL) &&
      !ww_cli_apply_fields (cli, ww_map_edit_part (map, WW_PART_STYLE), error))
    return FALSE;
  if (refuses_page (cli) && find_page_option (cli) != NULL)
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("--%s needs a page, but another option turns the page off"),
                    find_page_option (cli));
  if (refuses_page (cli) || (!resizes && find_page_option (cli) == NULL))
    return TRUE;

  WwPageSetup *page = ww_map_edit_part (map, WW_PART_PAGE);

  page->spread |= ww_cli_get (cli, "spread") != NULL;
  return apply_paper (cli, page, error) &&
         ww_cli_get_choice (cli, "orientation", &orientation_choices, &page->landscape, error) &&
         apply_length (cli, "margin", page, error) && apply_length (cli, "bleed", page, error) &&
         apply_length (cli, "gutter", page, error) && ww_cli_apply_fields (cli, page, error);
}

gboolean
ww_cli_choose_extent (const WwCli *cli, const WwMap *map, WwExportOptions *options, GError **error)
{
  options->extent = refuses_page (cli) ? WW_EXTENT_MAP : WW_EXTENT_PAGE;
  return ww_export_options_use_page (options, map) ||
         ww_cli_get_choice (cli, "paper", &ww_paper_choices, &options->paper, error);
}
