#include "formats/realm/ww-realm-properties.h"

#include <glib/gi18n.h>

/* The members that we have fields for, besides the description. */
static const char *const *const own_keys[WW_N_SOURCES] = {
  [WW_SOURCE_REALMS] = (const char *const[]){ "name", "basicInfo", "hiddenInfo", "known", NULL },
  [WW_SOURCE_REGIONS] =
      (const char *const[]){ "name", "basicInfo", "hiddenInfo", "known", "x", "y", "realm", NULL },
  [WW_SOURCE_LOCATIONS] = (const char *const[]){ "name", "basicInfo", "hiddenInfo", "known", "x",
                                                 "y", "radius", "region", NULL },
};

const char *
ww_realm_get_description_key (const WwJson *record)
{
  g_return_val_if_fail (record != NULL, NULL);

  const char *basic = ww_json_is_text (WW_AT (record, "basicInfo"))
                          ? ww_json_text (WW_AT (record, "basicInfo"), WW_OPTIONAL)
                          : NULL;

  return (basic == NULL || *basic == '\0') && ww_json_is_text (WW_AT (record, "description"))
             ? "description"
             : "basicInfo";
}

static gboolean
is_own (WwSource kind, const WwJson *record, const char *key)
{
  return g_strv_contains (own_keys[kind], key) ||
         g_str_equal (key, ww_realm_get_description_key (record));
}

static void
copy_member (const WwJson *object, const char *key, WwJsonWriter *writer)
{
  ww_json_copy (WW_AT (object, key), ww_json_write_key (writer, key), WW_JSON_INLINE);
}

char *
ww_realm_read_properties (WwSource kind, const WwJson *record)
{
  g_return_val_if_fail (kind >= WW_SOURCE_REALMS && kind < WW_N_SOURCES && record != NULL, NULL);

  g_autoptr (GPtrArray) keys = ww_json_list_keys (record);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (guint i = 0; i < keys->len; i++)
    if (!is_own (kind, record, keys->pdata[i]))
      copy_member (record, keys->pdata[i], writer);
  ww_json_end (writer);
  return g_str_equal (writer->text->str, "{}") ? NULL : g_strdup (writer->text->str);
}

static gboolean
has_member (const WwJson *object, const char *key)
{
  return WW_AT (object, key)->node != NULL;
}

WwJsonFile *
ww_realm_replace_properties (WwSource kind, const WwJson *record, const char *properties,
                             const char *name, WwJob *job)
{
  g_return_val_if_fail (kind >= WW_SOURCE_REALMS && kind < WW_N_SOURCES, NULL);
  g_return_val_if_fail (record != NULL, NULL);

  /* They are parsed as deep as they will stand in the file, so that it stays within the limit. */
  g_autofree char *nested = g_strconcat ("[[", properties != NULL ? properties : "{}", "]]", NULL);
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (nested);
  WwJson root = ww_json_file_get_root (file);
  WwJson inner = ww_json_element (&root, 0), wanted = ww_json_element (&inner, 0);

  if (!ww_json_is_object (&wanted)) {
    ww_job_warn (job, name, _ ("its properties cannot be read, so they are not written"));
    return NULL;
  }

  g_autoptr (GPtrArray) old_keys = ww_json_list_keys (record), keys = ww_json_list_keys (&wanted);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (guint i = 0; i < old_keys->len; i++) {
    if (is_own (kind, record, old_keys->pdata[i]))
      copy_member (record, old_keys->pdata[i], writer);
    else if (has_member (&wanted, old_keys->pdata[i]))
      copy_member (&wanted, old_keys->pdata[i], writer);
  }
  for (guint i = 0; i < keys->len; i++) {
    if (is_own (kind, record, keys->pdata[i]))
      ww_job_warn (job, name,
                   _ ("its property “%s” is not written, as the format uses that name itself"),
                   (const char *) keys->pdata[i]);
    else if (!has_member (record, keys->pdata[i]))
      copy_member (&wanted, keys->pdata[i], writer);
  }
  ww_json_end (writer);
  return ww_json_file_parse_text (writer->text->str);
}
