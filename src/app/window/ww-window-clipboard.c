/* Cut, copy and paste. Tiles and the numbers of grid cells go as text, and all else as a clipping.
 */
#include <glib/gi18n.h>

#include "app/tools/ww-tile-tool.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-clipping.h"
#include "edit/ww-group-edits.h"
#include "formats/ww-open.h"
#include "formats/wwmap/ww-wwmap.h"

#define CLIPPING_TYPE "application/x-worldwright-clipping"

typedef struct {
  WwWindow *self;
  int map; /* its id */
  WwPoint at;
} Pasting;

static GdkClipboard *
get_clipboard (WwWindow *self)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (self));
}

gboolean
ww_window_can_copy_selection (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), FALSE);

  WW_FOR_EACH_REF (ref, ww_viewer_get_selection_set (self->viewer))
    if (ww_edit_may_move (ww_session_get_map (self->session), ref->table))
      return !ww_viewer_is_for_players (self->viewer);
  return FALSE;
}

/* Other programs get the names, a line each, and nothing secret. */
static GdkContentProvider *
provide_names (const WwMap *clipping)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (WwTableKind table = 0; table < WW_N_TABLES; table++) {
    for (int row = 0; row < ww_table_count (clipping->tables[table]); row++) {
      const char *name = ((const WwEntity *) ww_table_at (clipping->tables[table], row))->name;

      if (name != NULL)
        g_string_append_printf (names, names->len > 0 ? "\n%s" : "%s", name);
    }
  }
  return gdk_content_provider_new_typed (G_TYPE_STRING, names->str);
}

/* Returns how many things it has put on the clipboard. */
static int
copy_selection (WwWindow *self)
{
  g_autoptr (WwMap) clipping = ww_clipping_new (ww_session_get_map (self->session),
                                                ww_viewer_get_selection_set (self->viewer));
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (clipping);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ww_wwmap_write (snapshot, TRUE, &error);

  if (bytes == NULL) {
    ww_session_notify (self->session, "%s", error->message);
    return 0;
  }

  GdkContentProvider *forms[] = { gdk_content_provider_new_for_bytes (CLIPPING_TYPE, bytes),
                                  provide_names (clipping) };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (get_clipboard (self), content);
  return ww_clipping_count (clipping);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  g_autofree char *number = ww_canvas_dup_cell_number (self->canvas);
  gboolean holds_tiles = WW_IS_TILE_TOOL (gtk_stack_get_visible_child (self->tools));

  if (!holds_tiles && number != NULL) {
    gdk_clipboard_set_text (get_clipboard (self), number);
    ww_session_notify (self->session, _ ("Copied “%s”"), number);
  } else if (!holds_tiles && ww_window_can_copy_selection (self)) {
    int count = copy_selection (self);

    if (count > 0)
      ww_session_notify (self->session, ngettext ("Copied %d thing", "Copied %d things", count),
                         count);
  } else if (ww_map_get_tiles (ww_session_get_map (self->session)) != NULL) {
    ww_window_copy_tiles (self);
  }
}

/* Only what the clipboard has taken is removed. */
static void
cut (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  const WwMap *map = ww_session_get_map (self->session);
  g_autoptr (GArray) taken = ww_clipping_list (map, ww_viewer_get_selection_set (self->viewer));

  if (copy_selection (self) == 0)
    return;

  g_autoptr (WwSnapshot) rest =
      ww_edit_remove_all (ww_session_get_snapshot (self->session), map->info->id, taken);

  ww_session_commit_all (self->session, rest, _ ("Cut"), map->info->id);
}

static void
put_down (const Pasting *pasting, GBytes *bytes)
{
  WwWindow *self = pasting->self;
  g_autoptr (GError) error = NULL;
  g_autoptr (WwSnapshot) clipping = ww_open_bytes (bytes, NULL, NULL, &error);

  if (clipping == NULL) {
    ww_session_notify (self->session, _ ("The clipboard cannot be read: %s"), error->message);
    return;
  }

  g_autoptr (WwMap) map = ww_session_copy_map (self->session);
  g_autoptr (GArray) added = ww_edit_paste (map, ww_snapshot_at (clipping, 0), pasting->at);

  if (added->len == 0) {
    ww_session_notify (self->session, _ ("Nothing on the clipboard can go on this map"));
    return;
  }
  ww_session_commit (self->session, map, _ ("Paste"), NULL);
  ww_viewer_select_all (self->viewer, added);
}

static void
pasting_free (Pasting *pasting)
{
  g_object_unref (pasting->self);
  g_free (pasting);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pasting, pasting_free)

/* The window may have closed or moved on while another program was sending the data. */
static void
on_read (GObject *memory, GAsyncResult *result, gpointer data)
{
  g_autoptr (Pasting) pasting = data;
  WwWindow *self = pasting->self;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, NULL) < 0 ||
      self->session == NULL || ww_viewer_is_for_players (self->viewer) ||
      ww_session_get_map (self->session)->info->id != pasting->map)
    return;

  g_autoptr (GBytes) bytes =
      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));

  put_down (pasting, bytes);
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Pasting) pasting = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  if (stream != NULL)
    g_output_stream_splice_async (
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_read, g_steal_pointer (&pasting));
}

static void
paste_at (WwWindow *self, WwPoint at)
{
  const WwMap *map = ww_session_get_map (self->session);

  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (get_clipboard (self)),
                                             CLIPPING_TYPE)) {
    Pasting pasting = { .self = g_object_ref (self), .map = map->info->id, .at = at };

    gdk_clipboard_read_async (get_clipboard (self), (const char *[]){ CLIPPING_TYPE, NULL },
                              G_PRIORITY_DEFAULT, NULL, on_opened,
                              g_memdup2 (&pasting, sizeof pasting));
  } else if (ww_map_get_tiles (map) != NULL) {
    ww_window_paste_tiles (self);
  } else {
    ww_session_notify (self->session, _ ("Copy some locations, roads or regions first"));
  }
}

WwPoint
ww_window_get_target_point (WwWindow *self)
{
  g_assert (WW_IS_WINDOW (self));

  const WwScene *scene = ww_canvas_get_scene (self->canvas);
  WwPoint p = ww_rect_centre (ww_canvas_get_visible_rect (self->canvas));
  graphene_point_t pointer;

  if (ww_canvas_get_pointer (self->canvas, &pointer))
    p = ww_camera_to_map (ww_canvas_get_camera (self->canvas), pointer.x, pointer.y);
  if (scene == NULL || !ww_scene_unproject (scene, p, &p))
    return ww_rect_centre (ww_map_get_bounds (ww_session_get_map (self->session)));
  return p;
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  paste_at (self, ww_window_get_target_point (self));
}

static void
paste_here (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  paste_at (self, WW_WINDOW (self)->menu_point);
}

void
ww_window_init_clipboard (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "cut", .activate = cut },
    { .name = "copy", .activate = copy },
    { .name = "paste", .activate = paste },
    { .name = "paste-here", .activate = paste_here },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
