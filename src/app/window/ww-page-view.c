#include "config.h"

#include "app/window/ww-page-view.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "edit/ww-label-edits.h"

struct _WwPageView {
  WwPage parent_instance;

  GtkStack *stack;
  GtkWidget *offers;
  WwSheetView *sheet;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (WwPageView, ww_page_view, WW_TYPE_PAGE)

WwSheetView *
ww_page_view_get_sheet (WwPageView *self)
{
  g_return_val_if_fail (WW_IS_PAGE_VIEW (self), NULL);

  return self->sheet;
}

static void
commit_page (WwPageView *self, const WwPageSetup *page, const char *name, const char *gesture)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_map_set_part (map, WW_PART_PAGE, page);
  ww_session_commit (session, map, name, gesture);
}

static void
move_label (WwPageView *self, const WwLabelMove *move)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  const WwLabel *label = move->label;
  WwLabelPose pose = ww_label_get_pose (label, move->zoom, move->shift);

  ww_map_set_part (map, WW_PART_PAGE, move->page);
  ww_edit_pose_label (map, label->table, label->id, &pose);
  ww_session_commit (session, map, _ ("Move Label"), NULL);
}

static void
choose_paper (GtkWidget *widget, const char *action, GVariant *paper)
{
  WwPageView *self = WW_PAGE_VIEW (widget);
  g_autoptr (WwPageSetup) page =
      ww_record_copy (ww_session_get_map (ww_page_get_session (WW_PAGE (self)))->page);

  if (ww_page_setup_parse_paper (page, g_variant_get_string (paper, NULL), NULL))
    commit_page (self, page, _ ("Change Page"), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
}

static void
hide_piece (WwPageView *self, int layer)
{
  g_autofree char *action =
      g_strconcat ("win.layer-", ww_choices_id (&ww_layer_choices, layer), NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static void
show_problem (WwPageView *self)
{
  const char *problem = ww_sheet_view_get_problem (self->sheet);

  gtk_label_set_text (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPageView *self = WW_PAGE_VIEW (page);

  gtk_stack_set_visible_child_name (self->stack, ww_map_has_page (map) ? "sheet" : "none");
  gtk_widget_set_sensitive (self->offers, !ww_page_is_for_players (page));
  if (ww_map_has_page (map))
    ww_sheet_view_show (self->sheet, map, !ww_page_is_for_players (page));
}

static void
clear (WwPage *page)
{
  ww_sheet_view_clear (WW_PAGE_VIEW (page)->sheet);
  ww_page_refresh (page);
}

static void
attach (WwPage *page)
{
  ww_sheet_view_set_viewer (WW_PAGE_VIEW (page)->sheet, ww_page_get_viewer (page));
}

static gboolean
ww_page_view_grab_focus (GtkWidget *widget)
{
  WwPageView *self = WW_PAGE_VIEW (widget);

  return gtk_widget_grab_focus (gtk_widget_get_mapped (self->offers)
                                    ? gtk_widget_get_first_child (self->offers)
                                    : GTK_WIDGET (self->sheet));
}

static void
ww_page_view_class_init (WwPageViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = ww_page_view_grab_focus;
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "page-view.choose", "s", choose_paper);
  g_type_ensure (WW_TYPE_SHEET_VIEW);
  WW_TEMPLATE (klass, "page-view");
  WW_CHILD (klass, WwPageView, stack);
  WW_CHILD (klass, WwPageView, offers);
  WW_CHILD (klass, WwPageView, sheet);
  WW_CHILD (klass, WwPageView, problem);
  WW_CALLBACK (klass, commit_page);
  WW_CALLBACK (klass, move_label);
  WW_CALLBACK (klass, hide_piece);
  WW_CALLBACK (klass, show_problem);
}

static void
ww_page_view_init (WwPageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
