#include "app/sidebar/ww-plan-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/session/ww-session-plans.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-plan-keeping.h"
#include "edit/ww-plans.h"

struct _WwPlanPage {
  WwPage parent_instance;

  GtkWidget *rolled, *drawn;
  WwRecordForm *heading, *settings;
};

G_DEFINE_FINAL_TYPE (WwPlanPage, ww_plan_page, WW_TYPE_PAGE)

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPlanPage *self = WW_PLAN_PAGE (page);
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (page));

  if (!ww_map_is_plan (map))
    return;

  const WwMap *top = ww_plan_find_top_floor (snapshot, map);

  ww_record_form_show (self->heading, map->info, "name");
  gtk_widget_set_visible (self->rolled, top->plan->seed != NULL);
  gtk_widget_set_visible (self->drawn, top->plan->seed == NULL);
  ww_record_form_show (self->settings, top->plan,
                       ww_map_has_rooms (top) ? "kind rooms floors"
                       : ww_plan_find_place (snapshot, top) != NULL
                           ? "kind houses walls castle"
                           : "kind houses walls castle river coast");
  if (!ww_map_has_rooms (top))
    ww_record_form_set_automatic (self->settings, "houses",
                                  ww_plan_get_usual_houses (snapshot, top));
}

static void
make_anew (WwPlanPage *self, int more_rolls, const char *name)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwPlan) settings = ww_record_copy (ww_record_form_get_record (self->settings));
  const WwMap *top =
      ww_plan_find_top_floor (ww_session_get_snapshot (session), ww_session_get_map (session));

  settings->roll = (settings->roll + more_rolls) % WW_MOST_ROLLS;
  if (settings->seed != NULL && g_strcmp0 (settings->seed, top->plan->seed) == 0)
    ww_session_roll_plan (session, settings, name);
}

static void
on_edited (WwPlanPage *self)
{
  make_anew (self, 0, _ ("Change Plan"));
}

static void
roll_again (WwPlanPage *self)
{
  ww_record_form_flush (self->settings);
  make_anew (self, 1, _ ("Roll Again"));
}

static void
clear (WwPlanPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_plan_drop_generated (map);
  ww_session_commit (session, map, _ ("Clear"), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tool", "s", "plan");
}

static void
on_renamed (WwPlanPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  const WwMapInfo *edited = ww_record_form_get_record (self->heading);
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (edited->id != map->info->id)
    return;
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, edited->name);
  ww_session_commit (session, map, _ ("Rename Map"), NULL);
}

static void
ww_plan_page_class_init (WwPlanPageClass *klass)
{
  WW_PAGE_CLASS (klass)->needs = WW_CAPABILITY_PLAN;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "plan-page");
  WW_CHILD (klass, WwPlanPage, rolled);
  WW_CHILD (klass, WwPlanPage, drawn);
  WW_CHILD (klass, WwPlanPage, settings);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, on_renamed);
  WW_CALLBACK (klass, clear);
  WW_CHILD (klass, WwPlanPage, heading);
  WW_CALLBACK (klass, roll_again);
}

static void
ww_plan_page_init (WwPlanPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
