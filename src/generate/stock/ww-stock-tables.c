#include "generate/stock/ww-stock-tables.h"

#include "base/ww-resources.h"
#include "generate/stock/ww-subject.h"

G_LOCK_DEFINE_STATIC (last_read);
static char *last_text;
static WwRandomTables *last_tables;

static gpointer
join_files (gpointer unused)
{
  static const char *const files[] = {
    "sites",  "ruins",        "dwellings",  "roadside", "wilds",
    "waters", "descriptions", "encounters", "towns",    "rooms"
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *path = g_strconcat ("/tables/", files[i], ".txt", NULL);
    g_autoptr (GBytes) bytes = ww_resource_get (path);

    g_string_append_printf (text, "%s\n", (const char *) g_bytes_get_data (bytes, NULL));
  }
  return g_string_free (text, FALSE);
}

const char *
ww_stock_tables_get_built_in_text (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, join_files, NULL);
}

static gpointer
read_built_in (gpointer unused)
{
  g_autoptr (GError) error = NULL;
  WwRandomTables *tables = ww_random_tables_new (ww_stock_tables_get_built_in_text (), NULL,
                                                 &ww_subject_vocabulary, &error);

  g_assert_no_error (error);
  return tables;
}

const WwRandomTables *
ww_stock_tables_get_built_in (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_built_in, NULL);
}

static WwRandomTables *
recall (const char *text)
{
  WwRandomTables *tables = NULL;

  G_LOCK (last_read);
  if (g_strcmp0 (text, last_text) == 0)
    tables = ww_random_tables_ref (last_tables);
  G_UNLOCK (last_read);
  return tables;
}

static void
remember (const char *text, const WwRandomTables *tables)
{
  G_LOCK (last_read);
  ww_set_text (&last_text, text);
  g_clear_pointer (&last_tables, ww_random_tables_unref);
  last_tables = ww_random_tables_ref (tables);
  G_UNLOCK (last_read);
}

WwRandomTables *
ww_stock_tables_read (const char *text, GError **error)
{
  if (text == NULL || *text == '\0')
    return ww_random_tables_ref (ww_stock_tables_get_built_in ());

  WwRandomTables *tables = recall (text);

  if (tables != NULL)
    return tables;
  tables =
      ww_random_tables_new (text, ww_stock_tables_get_built_in (), &ww_subject_vocabulary, error);
  if (tables != NULL)
    remember (text, tables);
  return tables;
}
