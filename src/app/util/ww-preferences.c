#include "config.h"

#include "app/util/ww-preferences.h"

#include <langinfo.h>

#include "base/ww-init.h"
#include "export/ww-exporters.h"

#define MOST_EXPORTS 100 /* documents whose last export is remembered */

/* The schema beside the program comes first, so that it runs from its build folder, or from a
 * prefix that the desktop does not know. */
static GSettingsSchema *
find_schema (void)
{
  static const char *const folders[] = { "data", "../share/glib-2.0/schemas" };
  g_autofree char *home = ww_find_program_folder ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++) {
    g_autofree char *folder = g_build_filename (home, folders[i], NULL);
    g_autoptr (GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
    GSettingsSchema *schema =
        source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

    if (schema != NULL)
      return schema;
  }
  return system != NULL ? g_settings_schema_source_lookup (system, APP_ID, TRUE) : NULL;
}

static gpointer
open_settings (gpointer unused)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (schema == NULL)
    g_error ("The settings schema %s is not installed", APP_ID);
  return g_settings_new_full (schema, NULL, NULL);
}

static GSettings *
get_settings (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, open_settings, NULL);
}

/* A value that no longer parses keeps its default. */
static gpointer
parse_record (const WwSchema *schema, GVariant *values)
{
  gpointer record = ww_record_new (schema);
  const char *text;

  for (int i = 0; i < schema->n_fields; i++)
    if (g_variant_lookup (values, schema->fields[i].key, "&s", &text))
      ww_field_parse (&schema->fields[i], record, text, NULL);
  return record;
}

static GVariant *
format_record (gconstpointer record)
{
  const WwSchema *schema = ((const WwRecord *) record)->schema;
  GVariantBuilder values;

  g_variant_builder_init (&values, G_VARIANT_TYPE ("a{ss}"));
  for (int i = 0; i < schema->n_fields; i++) {
    g_autofree char *text = ww_field_format (&schema->fields[i], record);

    g_variant_builder_add (&values, "{ss}", schema->fields[i].key, text);
  }
  return g_variant_builder_end (&values);
}

gpointer
ww_preferences_recall (WwPart part)
{
  g_autoptr (GVariant) values = g_settings_get_value (get_settings (), ww_parts[part].key);
  gpointer record = parse_record (ww_parts[part].schema, values);

  /* Whoever thins out the water of one map does not mean the next world to be dry. */
  if (part == WW_PART_SETTINGS) {
    g_autoptr (WwSettings) usual = ww_record_new (&ww_settings_schema);
    WwSettings *settings = record;

    settings->streams = usual->streams;
    settings->lakes = usual->lakes;
  }
  return record;
}

void
ww_preferences_remember (WwPart part, gconstpointer record)
{
  g_settings_set_value (get_settings (), ww_parts[part].key, format_record (record));
}

GFile *
ww_preferences_recall_document (WwBookmark *bookmark)
{
  g_autofree char *uri = NULL;
  double x, y;

  g_return_val_if_fail (bookmark != NULL, NULL);

  g_settings_get (get_settings (), "last-document", "(siddd)", &uri, &bookmark->map, &x, &y,
                  &bookmark->zoom);
  bookmark->centre = (WwPoint){ (float) x, (float) y };
  if (!isfinite (bookmark->centre.x + bookmark->centre.y + bookmark->zoom))
    bookmark->zoom = 0;
  return *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
}

/* This is called after every edit, and most leave it as it is. */
static void
set_document (const char *uri, WwBookmark bookmark)
{
  g_autoptr (GVariant) old = g_settings_get_value (get_settings (), "last-document");
  g_autoptr (GVariant) value =
      g_variant_ref_sink (g_variant_new ("(siddd)", uri, bookmark.map, (double) bookmark.centre.x,
                                         (double) bookmark.centre.y, bookmark.zoom));

  if (!g_variant_equal (old, value))
    g_settings_set_value (get_settings (), "last-document", value);
}

void
ww_preferences_remember_document (GFile *file, WwBookmark bookmark)
{
  g_return_if_fail (G_IS_FILE (file));

  g_autofree char *uri = g_file_get_uri (file);

  set_document (uri, bookmark);
}

void
ww_preferences_forget_document (void)
{
  set_document ("", (WwBookmark){ 0 });
}

WwUnits
ww_preferences_get_units (void)
{
  g_autofree char *id = g_settings_get_string (get_settings (), "units");
  int units = ww_choices_find (&ww_units_choices, id);

#ifdef __GLIBC__
  if (units < 0 && nl_langinfo (_NL_MEASUREMENT_MEASUREMENT)[0] == 2)
    return WW_UNITS_IMPERIAL;
#endif
  return MAX (units, WW_UNITS_METRIC);
}

void
ww_preferences_set_units (WwUnits units)
{
  g_settings_set_string (get_settings (), "units", ww_choices_id (&ww_units_choices, (int) units));
}

GAction *
ww_preferences_create_scheme_action (void)
{
  return g_settings_create_action (get_settings (), "color-scheme");
}

WwWindowState
ww_preferences_recall_window (void)
{
  WwWindowState state;

  g_settings_get (get_settings (), "window", "(iibbb)", &state.width, &state.height,
                  &state.maximized, &state.fullscreen, &state.shows_sidebar);
  return state;
}

void
ww_preferences_remember_window (WwWindowState state)
{
  g_settings_set (get_settings (), "window", "(iibbb)", state.width, state.height, state.maximized,
                  state.fullscreen, state.shows_sidebar);
}

void
ww_export_job_clear (WwExportJob *job)
{
  g_clear_pointer (&job->options, ww_record_unref);
  g_clear_object (&job->file);
}

void
ww_preferences_recall_export (GFile *document, WwExportJob *job)
{
  g_return_if_fail (G_IS_FILE (document) && job != NULL);

  g_autoptr (GVariant) all = g_settings_get_value (get_settings (), "exports");
  g_autofree char *uri = g_file_get_uri (document);
  g_autoptr (GVariant) values = NULL;
  const char *target;
  double area[4];

  *job = (WwExportJob){ 0 };
  if (!g_variant_lookup (all, uri, "(&si(dddd)@a{ss})", &target, &job->map, &area[0], &area[1],
                         &area[2], &area[3], &values))
    return;
  job->file = g_file_new_for_uri (target);
  job->options = parse_record (&ww_export_schema, values);
  job->options->area =
      (WwRect){ (float) area[0], (float) area[1], (float) area[2], (float) area[3] };
}

/* The newest comes first. */
void
ww_preferences_remember_export (GFile *document, const WwExportJob *job)
{
  g_return_if_fail (G_IS_FILE (document) && job != NULL && job->options != NULL);

  g_autoptr (GVariant) old = g_settings_get_value (get_settings (), "exports");
  g_autofree char *uri = g_file_get_uri (document), *target = g_file_get_uri (job->file);
  WwRect area = job->options->area;
  GVariantBuilder all;

  g_variant_builder_init (&all, g_variant_get_type (old));
  g_variant_builder_add (&all, "{s(si(dddd)@a{ss})}", uri, target, job->map, (double) area.x0,
                         (double) area.y0, (double) area.x1, (double) area.y1,
                         format_record (job->options));
  for (gsize i = 0; i < MIN (g_variant_n_children (old), MOST_EXPORTS - 1); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (old, i);
    const char *other;

    g_variant_get_child (entry, 0, "&s", &other);
    if (!g_str_equal (other, uri))
      g_variant_builder_add_value (&all, entry);
  }
  g_settings_set_value (get_settings (), "exports", g_variant_builder_end (&all));
}

void
ww_preferences_forget (const char *key)
{
  g_settings_reset (get_settings (), key);
}
