#include "app/sidebar/ww-plan-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/session/ww-session-plans.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-plans.h"

struct _WwPlanPage {
  WwPage parent_instance;

  GtkWidget *rolled, *drawn;
  WwRecordForm *settings;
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

  gtk_widget_set_visible (self->rolled, top->plan->seed != NULL);
  gtk_widget_set_visible (self->drawn, top->plan->seed == NULL);
  ww_record_form_show (self->settings, top->plan,
                       ww_map_has_rooms (top) ? "kind rooms floors" : "houses walls castle");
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
  WW_CALLBACK (klass, roll_again);
}

static void
ww_plan_page_init (WwPlanPage *self)
{
  static const int kinds[] = { WW_PLAN_DUNGEON, WW_PLAN_CAVE, WW_PLAN_RUIN, -1 };

  gtk_widget_init_template (GTK_WIDGET (self));
  ww_record_form_limit_choices (self->settings, "kind", kinds);
}
