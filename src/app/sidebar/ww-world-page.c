#include "app/sidebar/ww-world-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-resize-panel.h"
#include "app/util/ww-preferences.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-settings-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-recent-worlds.h"
#include "generate/ww-generate.h"
#include "model/ww-lore.h"

#define PAUSE 350 /* ms */

struct _WwWorldPage {
  WwPage parent_instance;

  GtkWidget *imported, *add_land, *resizing;
  WwRecordForm *waters, *lore;
  WwSettingsForm *form;

  WwSettings *wanted; /* what the controls say, while the map has yet to follow */
  guint timer;
  int n_running;
  WwRecentWorlds *recent; /* used by the session's worker only */
};

G_DEFINE_FINAL_TYPE (WwWorldPage, ww_world_page, WW_TYPE_PAGE)

typedef struct {
  WwWorldPage *self;
  WwSettings *settings;
  gboolean keep_paint;
} Change;

static void
refresh (WwPage *page, const WwMap *map)
{
  WwWorldPage *self = WW_WORLD_PAGE (page);
  const WwSettings *settings = self->wanted != NULL ? self->wanted : map->settings;
  gboolean has_land = ww_map_get_terrain (map) != NULL;
  /* Settings would make a whole world from the seed of a region or a detail map. */
  gboolean is_world = has_land && !map->detail->is_local;
  gboolean generated = is_world && map->info->origin != WW_ORIGIN_IMPORTED;

  gtk_widget_set_visible (GTK_WIDGET (self->form), generated);
  gtk_widget_set_visible (self->imported, is_world && !generated);
  gtk_widget_set_visible (self->add_land, !has_land);
  gtk_widget_set_visible (self->resizing, has_land && !ww_detail_has_frame (map->detail));
  gtk_widget_set_visible (GTK_WIDGET (self->lore), has_land);
  ww_record_form_show (self->lore, map->lore, "describes");
  gtk_widget_set_visible (GTK_WIDGET (self->waters), generated);
  ww_record_form_show (self->waters, settings, "streams lakes");
  ww_settings_form_show (self->form, settings, map->view->units,
                         map->info->origin != WW_ORIGIN_OCEAN);
}

static void
settle (WwWorldPage *self)
{
  if (self->n_running == 0 && self->timer == 0)
    g_clear_pointer (&self->wanted, ww_record_unref);
  ww_page_refresh (WW_PAGE (self));
}

static WwMap *
regenerate (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Change *change = data;
  g_autoptr (WwMap) result =
      ww_recent_worlds_regenerate (change->self->recent, map, change->settings, job, error);

  return result != NULL && change->keep_paint ? ww_edit_carry_paint (result, map)
                                              : g_steal_pointer (&result);
}

static void
change_free (gpointer data)
{
  g_autofree Change *change = data;
  g_autoptr (WwWorldPage) self = change->self;

  ww_record_unref (change->settings);
  self->n_running--;
  settle (self);
}

static void
apply (WwWorldPage *self, gboolean keep_paint)
{
  Change change = { .self = g_object_ref (self),
                    .settings = ww_record_ref (self->wanted),
                    .keep_paint = keep_paint };

  self->n_running++;
  ww_preferences_remember (WW_PART_SETTINGS, self->wanted);
  ww_session_run (ww_page_get_session (WW_PAGE (self)), _ ("Change World"), regenerate,
                  g_memdup2 (&change, sizeof change), change_free);
}

static void
on_answer (WwWorldPage *self, const char *response)
{
  if (!g_str_equal (response, "cancel") && self->wanted != NULL)
    apply (self, g_str_equal (response, "keep"));
  self->n_running--;
  settle (self);
}

static AdwMessageDialog *
ask_about_paint (GtkRoot *window)
{
  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", _ ("_Discard"), ADW_RESPONSE_DEFAULT },
    { "keep", _ ("_Keep"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  return ww_question_new (
      window, _ ("Keep Your Painting?"),
      _ ("This generates new land, with new nations and places around those that you made. Keep "
         "paints your strokes again on the new land, and Discard removes them. You can undo this."),
      "keep", answers);
}

static AdwMessageDialog *
ask_about_nations (GtkRoot *window)
{
  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", _ ("_Replace"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  return ww_question_new (
      window, _ ("Replace the Nations?"),
      _ ("The generated nations, provinces, peoples, towns and roads are replaced. The land stays, "
         "and so does all that you made, named or described. You can undo this."),
      "replace", answers);
}

static void
ask (WwWorldPage *self, gboolean about_paint)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  AdwMessageDialog *dialog = about_paint ? ask_about_paint (window) : ask_about_nations (window);

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answer), self, G_CONNECT_SWAPPED);
  self->n_running++;
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
on_pause (gpointer data)
{
  WwWorldPage *self = data;
  const WwMap *map = ww_session_get_map (ww_page_get_session (WW_PAGE (self)));
  WwStages stages = ww_settings_compare (map->settings, self->wanted);

  /* The question to ask depends on the map that the last queued change will leave. */
  if (self->n_running > 0)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  if (stages == 0 || ww_map_get_terrain (map) == NULL)
    settle (self);
  else if (stages & WW_STAGE_LAND ? ww_terrain_is_edited (ww_map_get_terrain (map))
                                  : stages & WW_STAGE_NATIONS && ww_table_count (map->nations) > 0)
    ask (self, (stages & WW_STAGE_LAND) != 0);
  else
    apply (self, FALSE);
  return G_SOURCE_REMOVE;
}

static void
want (WwWorldPage *self, const WwSettings *settings)
{
  ww_record_unref (self->wanted);
  self->wanted = ww_record_ref (settings);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (PAUSE, on_pause, self);
  ww_page_refresh (WW_PAGE (self));
}

static void
on_edited (WwWorldPage *self)
{
  want (self, ww_settings_form_get_settings (self->form));
}

static void
on_lore_edited (WwWorldPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ((WwLore *) ww_map_edit_part (map, WW_PART_LORE))->describes =
      ((const WwLore *) ww_record_form_get_record (self->lore))->describes;
  ww_session_commit (session, map, _ ("Change Automatic Descriptions"), NULL);
}

static void
on_waters_edited (WwWorldPage *self)
{
  want (self, ww_record_form_get_record (self->waters));
}

/* Settings that are still waiting belong to the previous map, so they are dropped. */
static void
forget_wanted (WwWorldPage *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->wanted, ww_record_unref);
  ww_page_refresh (WW_PAGE (self));
}

/* A change that has yet to reach the document is the one that the user means to undo. */
static gboolean
undo_wanted (GtkWidget *page, GVariant *arguments, gpointer unused)
{
  WwWorldPage *self = WW_WORLD_PAGE (page);

  if (self->timer != 0)
    forget_wanted (self);
  else if (self->n_running > 0)
    ww_session_undo (ww_page_get_session (WW_PAGE (self)));
  else
    return FALSE;
  return TRUE;
}

static void
attach (WwPage *page)
{
  g_signal_connect_object (ww_page_get_session (page), "replaced", G_CALLBACK (forget_wanted), page,
                           G_CONNECT_SWAPPED);
}

static void
ww_world_page_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&WW_WORLD_PAGE (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (ww_world_page_parent_class)->unroot (widget);
}

static void
ww_world_page_finalize (GObject *object)
{
  WwWorldPage *self = WW_WORLD_PAGE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  ww_record_unref (self->wanted);
  ww_recent_worlds_free (self->recent);
  G_OBJECT_CLASS (ww_world_page_parent_class)->finalize (object);
}

static void
ww_world_page_class_init (WwWorldPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_world_page_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = ww_world_page_unroot;
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->needs = WW_CAPABILITY_FREE_PLACEMENT;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_SETTINGS_FORM);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_RESIZE_PANEL);
  WW_TEMPLATE (klass, "world-page");
  WW_CHILD (klass, WwWorldPage, imported);
  WW_CHILD (klass, WwWorldPage, add_land);
  WW_CHILD (klass, WwWorldPage, form);
  WW_CHILD (klass, WwWorldPage, resizing);
  WW_CHILD (klass, WwWorldPage, waters);
  WW_CHILD (klass, WwWorldPage, lore);
  WW_CALLBACK (klass, on_lore_edited);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, on_waters_edited);
}

static void
ww_world_page_init (WwWorldPage *self)
{
  ww_widget_capture_keys (GTK_WIDGET (self), "<Control>z",
                          gtk_callback_action_new (undo_wanted, NULL, NULL));
  self->recent = ww_recent_worlds_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
