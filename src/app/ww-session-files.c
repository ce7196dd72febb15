/* Where a session's document comes from, and where it goes. */
#include <glib/gi18n.h>

#include "app/ww-preferences.h"
#include "app/ww-session-private.h"
#include "base/ww-error.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"
#include "generate/ww-generate.h"

GFile *
ww_session_get_file (WwSession *self)
{
  return self->file;
}

gboolean
ww_session_owns_file (WwSession *self)
{
  return self->owns_file;
}

/* The files of every realm world have the same names; the folder above them tells them apart. */
static GFile *
find_namesake (WwSession *self)
{
  static const char *const common[] = { "tabs",        "config.json",  "settings.json",
                                        "realms.json", "regions.json", "locations.json",
                                        NULL };
  GFile *file = g_object_ref (self->file);

  while (g_file_has_parent (file, NULL)) {
    g_autofree char *name = g_file_get_basename (file);
    g_autoptr (GFile) parent = g_file_get_parent (file);

    if (!g_strv_contains (common, name))
      break;
    g_set_object (&file, parent);
  }
  return file;
}

char *
ww_session_dup_title (WwSession *self)
{
  const char *name = ww_session_get_map (self)->info->name;

  if (self->file == NULL)
    return g_strdup (name != NULL ? name : _ ("Untitled"));

  g_autoptr (GFile) named = find_namesake (self);
  g_autofree char *basename = g_file_get_basename (named);
  char *title = g_filename_display_name (basename);

  if (g_str_has_suffix (title, ".gz"))
    title[strlen (title) - 3] = '\0';
  if (strrchr (title, '.') > title)
    *strrchr (title, '.') = '\0';
  /* As the JSON export names its files. */
  if (g_str_has_suffix (title, ".wwmap") && strrchr (title, '.') > title)
    *strrchr (title, '.') = '\0';
  return title;
}

static void
generate_world (WwOperation *operation, WwJob *job, GError **error)
{
  operation->new_map = ww_generate (operation->data, job, error);
}

static void
generate_ocean (WwOperation *operation, WwJob *job, GError **error)
{
  operation->new_map = ww_generate_ocean (operation->data, job, error);
}

static gboolean
finish_generating (WwSession *self, WwOperation *operation)
{
  g_autoptr (WwMap) usual = ww_map_new ();
  g_autoptr (WwRecord) grid = ww_preferences_recall (WW_PART_GRID);

  ww_map_set_part (usual, WW_PART_GRID, grid);

  g_autoptr (WwMap) map = ww_map_copy_with_view (operation->new_map, usual);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);

  ww_session_replace (self, snapshot, NULL, FALSE);
  return TRUE;
}

void
ww_session_generate (WwSession *self, const WwSettings *settings, gboolean ocean)
{
  ww_session_enqueue (self,
                      &(WwOperation){ ocean ? generate_ocean : generate_world, finish_generating,
                                      _ ("Could Not Make the World"),
                                      .data = ww_record_ref (settings),
                                      .destroy = (GDestroyNotify) ww_record_unref },
                      NULL);
}

typedef struct {
  WwMap *from; /* or NULL */
  WwTilePlan *plan;
} TileOrder;

static void
tile_order_free (gpointer data)
{
  g_autofree TileOrder *order = data;

  g_clear_pointer (&order->from, ww_map_unref);
  ww_record_unref (order->plan);
}

static void
generate_tiles (WwOperation *operation, WwJob *job, GError **error)
{
  const TileOrder *order = operation->data;

  operation->new_snapshot = ww_generate_tiles (order->from, order->plan, job, error);
}

static gboolean
finish_tiles (WwSession *self, WwOperation *operation)
{
  ww_session_replace (self, operation->new_snapshot, NULL, FALSE);
  return TRUE;
}

void
ww_session_generate_tiles (WwSession *self, const WwMap *from, const WwTilePlan *plan)
{
  TileOrder order = { from != NULL ? ww_map_ref (from) : NULL, ww_record_ref (plan) };

  ww_session_enqueue (self,
                      &(WwOperation){ generate_tiles, finish_tiles, _ ("Could Not Make the World"),
                                      .data = g_memdup2 (&order, sizeof order),
                                      .destroy = tile_order_free },
                      NULL);
}

static const char *
local_path (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name (file);

    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("“%s” is not on this computer"), name);
  }
  return path;
}

static void
open_file (WwOperation *operation, WwJob *job, GError **error)
{
  const char *path = local_path (operation->data, error);

  if (path != NULL)
    operation->new_snapshot = ww_open (path, &operation->is_own, job, error);
}

/* Our own JSON export reads as our format, but Save would turn it into something else. */
static gboolean
finish_opening (WwSession *self, WwOperation *operation)
{
  ww_session_replace (self, operation->new_snapshot, operation->data,
                      operation->is_own && ww_export_guess_format (g_file_peek_path (
                                               operation->data)) == WW_EXPORT_WWMAP);
  return TRUE;
}

void
ww_session_open (WwSession *self, GFile *file)
{
  ww_session_enqueue (self,
                      &(WwOperation){ open_file, finish_opening, _ ("Could Not Open the File"),
                                      .data = g_object_ref (file), .destroy = g_object_unref },
                      NULL);
}

static void
save_file (WwOperation *operation, WwJob *job, GError **error)
{
  const char *path = local_path (operation->data, error);

  if (path != NULL)
    ww_export (operation->snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP }, path, job,
               error);
}

static gboolean
finish_saving (WwSession *self, WwOperation *operation)
{
  g_set_object (&self->file, operation->data);
  self->owns_file = TRUE;
  ww_document_mark_saved (self->document, operation->state);
  ww_session_emit_changed (self);

  g_autofree char *title = ww_session_dup_title (self);

  ww_session_notify (self, _ ("Saved “%s”"), title);
  return TRUE;
}

void
ww_session_save (WwSession *self, GFile *file, WwSessionFunc done, gpointer object)
{
  ww_session_enqueue (self,
                      &(WwOperation){ save_file, finish_saving, _ ("Could Not Save"),
                                      .data = g_object_ref (file), .destroy = g_object_unref,
                                      .done = done },
                      object);
}
