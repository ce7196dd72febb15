/* Style files, and a style's place in the document. */
#include "base/ww-error.h"
#include "formats/ww-style-file.h"
#include "model/ww-style-settings.h"
#include "model/ww-typography.h"
#include "ww-test.h"

#define HEAD "{\"format\":\"worldwright-style\",\"version\":1,"
#define ON_INK HEAD "\"base\":\"ink\","

/* With every setting changed. */
static WwMap *
new_styled_map (void)
{
  const WwSchema *schema = &ww_style_settings_schema;
  WwMap *map = ww_test_ocean (1000);
  WwStyleSettings *settings = ww_map_edit_part (map, WW_PART_STYLE);

  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), WW_STYLE_WATERCOLOUR);
  ww_set_text (
      &((WwTypography *) ww_map_edit_part (map, WW_PART_TYPOGRAPHY))->looks[WW_LABELS_ALL].font,
      "Serif");
  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (field->type == WW_FIELD_CHOICE)
      ww_field_set_number (field, settings, field->choices->count - 1);
    else
      ww_field_set_number (field, settings,
                           field->type == WW_FIELD_COLOR ? (double) field->offset : field->min);
  }
  return map;
}

static void
assert_same_style (const WwMap *a, const WwMap *b)
{
  g_assert_cmpint (a->view->style, ==, b->view->style);
  g_assert_true (ww_record_equal (a->style, b->style));
  g_assert_true (ww_record_equal (a->typography, b->typography));
}

static void
test_round_trips (void)
{
  g_autoptr (WwMap) map = new_styled_map (), reopened = ww_test_reopen (map), other = ww_map_new (),
                    plain = ww_map_new ();

  assert_same_style (map, reopened);
  g_assert_true (ww_style_file_save ("mine.wwstyle", map, NULL));
  g_assert_true (ww_style_file_load ("mine.wwstyle", other, NULL, NULL));
  assert_same_style (map, other);

  /* What a file leaves out is automatic again. */
  g_assert_true (ww_style_file_save ("plain.wwstyle", plain, NULL));
  g_assert_true (ww_style_file_load ("plain.wwstyle", other, NULL, NULL));
  assert_same_style (plain, other);
}

static void
assert_refused (const char *text, WwError code, const char *cause)
{
  g_autoptr (WwMap) map = ww_map_new (), untouched = ww_map_new ();
  g_autoptr (GError) error = NULL;

  ww_test_write ("bad.wwstyle", text);
  g_assert_false (ww_style_file_load ("bad.wwstyle", map, NULL, &error));
  g_assert_error (error, WW_ERROR, (int) code);
  ww_assert_contains (error->message, "bad.wwstyle");
  ww_assert_contains (error->message, cause);
  assert_same_style (map, untouched);
}

static void
test_refusals (void)
{
  g_autofree char *huge = g_strnfill (WW_MAX_STYLE_FILE_SIZE + 1, ' '),
                  *deep = g_strnfill (100000, '[');

  assert_refused (huge, WW_ERROR_LIMIT, "4 MiB");
  assert_refused (deep, WW_ERROR_LIMIT, "64");
  assert_refused (ON_INK, WW_ERROR_INVALID, "");
  assert_refused ("[1]", WW_ERROR_UNKNOWN_FORMAT, "not a Worldwright style");
  assert_refused ("{\"format\":\"worldwright-style\",\"version\":2}", WW_ERROR_TOO_NEW, "newer");
  assert_refused (HEAD "\"base\":\"bad.wwstyle\"}", WW_ERROR_INVALID, "not on itself");
  assert_refused (HEAD "\"style\":{}}", WW_ERROR_INVALID, "base");
  assert_refused (ON_INK "\"style\":[]}", WW_ERROR_INVALID, "style");
  assert_refused (ON_INK "\"style\":{\"tree_density\":1e9}}", WW_ERROR_INVALID,
                  "style.tree_density");
  assert_refused (ON_INK "\"style\":{\"ripples\":-1}}", WW_ERROR_INVALID, "style.ripples");
  assert_refused (ON_INK "\"style\":{\"sea_color\":\"wet\"}}", WW_ERROR_INVALID, "#RRGGBB");
}

static void
test_command_line (void)
{
  g_autoptr (WwMap) map = new_styled_map ();

  g_assert_true (ww_style_file_save ("mine.wwstyle", map, NULL));
  ww_test_write ("typo.json", ON_INK "\"style\":{\"tree_sise\":2}}");
  ww_test_write ("self.json", HEAD "\"base\":\"self.json\"}");
  g_free (ww_test_cli ("generate -o plain.wwmap --seed styled --cells 1000", 0));
  g_free (ww_test_cli ("export plain.wwmap -o styled.wwmap --style mine.wwstyle", 0));

  g_autoptr (WwMap) styled = ww_test_open ("styled.wwmap");
  g_autofree char *typo =
      ww_test_cli_warnings ("export plain.wwmap -o typo.wwmap --style typo.json");
  g_autofree char *circular = ww_test_cli ("export plain.wwmap -o none.png --style self.json", 1);
  g_autofree char *missing = ww_test_cli ("export plain.wwmap -o none.png --style gone.wwstyle", 1);
  g_autofree char *unknown = ww_test_cli ("export plain.wwmap -o none.png --style oils", 2);

  assert_same_style (map, styled);
  ww_assert_contains (typo, "tree_sise");
  ww_assert_contains (circular, "self.json");
  ww_assert_contains (missing, "gone.wwstyle");
  ww_assert_contains (unknown, "watercolour");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/style-files/round-trips", test_round_trips);
  g_test_add_func ("/style-files/refusals", test_refusals);
  g_test_add_func ("/style-files/command-line", test_command_line);
  return ww_test_run ();
}
