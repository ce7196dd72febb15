#include "app/session/ww-session-art.h"

#include <glib/gi18n.h>

#include "edit/ww-drawn-edits.h"
#include "formats/ww-art-files.h"

typedef struct {
  GStrv paths;
  int map;
  GPtrArray *assets; /* once they are in the new snapshot */
  GWeakRef session, object;
  WwArtFunc done;
} Adding;

static WwSnapshot *
add_art (const WwSnapshot *snapshot, gpointer data, WwJob *job, GError **error)
{
  Adding *adding = data;
  g_autoptr (GPtrArray) assets =
      ww_art_files_read ((const char *const *) adding->paths, job, error);
  const WwMap *original = ww_snapshot_find (snapshot, adding->map);

  if (assets == NULL)
    return NULL;
  if (original == NULL)
    return ww_snapshot_ref (snapshot);

  g_autoptr (WwMap) map = ww_map_copy (original);

  for (guint i = 0; i < assets->len; i++)
    ww_edit_add_asset (map, assets->pdata[i]);

  g_autoptr (WwSnapshot) longer = ww_snapshot_replace (snapshot, map);

  if (!ww_snapshot_check_assets (longer, error))
    return NULL;
  adding->assets = g_steal_pointer (&assets);
  return g_steal_pointer (&longer);
}

static void
report (const Adding *adding, WwSession *session)
{
  guint count = adding->assets->len;
  gboolean has_roles = FALSE;

  for (guint i = 0; i < count; i++)
    has_roles |= ((const WwAsset *) adding->assets->pdata[i])->role != WW_ASSET_SYMBOL;
  if (has_roles)
    ww_session_notify (
        session, _ ("The Parchment, Ink and Watercolour styles now use these mountains and trees"));
  else
    ww_session_notify (
        session,
        ngettext ("Added %u picture to the symbols", "Added %u pictures to the symbols", count),
        count);
}

static gboolean
finish (gpointer data)
{
  g_autofree Adding *adding = data;
  g_autoptr (WwSession) session = g_weak_ref_get (&adding->session);
  g_autoptr (GObject) object = g_weak_ref_get (&adding->object);
  const WwAsset *first =
      adding->assets != NULL && adding->assets->len > 0 ? adding->assets->pdata[0] : NULL;

  if (session != NULL && object != NULL && first != NULL &&
      ww_map_find_asset (ww_session_get_map (session), first->digest) != NULL) {
    report (adding, session);
    adding->done (object, first->digest);
  }
  g_clear_pointer (&adding->assets, g_ptr_array_unref);
  g_weak_ref_clear (&adding->session);
  g_weak_ref_clear (&adding->object);
  g_strfreev (adding->paths);
  return G_SOURCE_REMOVE;
}

/* The session lets go of the data while it is still finishing the command. */
static void
finish_soon (gpointer adding)
{
  g_idle_add (finish, adding);
}

void
ww_session_add_art (WwSession *self, const char *const *paths, WwArtFunc done, gpointer object)
{
  g_return_if_fail (WW_IS_SESSION (self) && paths != NULL && done != NULL && G_IS_OBJECT (object));

  Adding *adding = g_new (Adding, 1);

  *adding = (Adding){ .paths = g_strdupv ((GStrv) paths),
                      .map = ww_session_get_map (self)->info->id,
                      .done = done };
  g_weak_ref_init (&adding->session, self);
  g_weak_ref_init (&adding->object, object);
  ww_session_run_all (self, _ ("Add Pictures"), add_art, adding, finish_soon);
}
