#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-check.h"
#include "app/ww-page.h"
#include "app/ww-widgets.h"

#define MOST_SHOWN 200

struct _WwProblemsPage {
  WwPage parent_instance;

  GtkListBox *list;
  GtkLabel *summary;
  GArray *problems;
};

G_DEFINE_FINAL_TYPE (WwProblemsPage, ww_problems_page, WW_TYPE_PAGE)

static void
refresh (WwPage *page, const WwMap *map)
{
  WwProblemsPage *self = WW_PROBLEMS_PAGE (page);

  g_clear_pointer (&self->problems, g_array_unref);
  self->problems = ww_check (map);

  guint count = self->problems->len;
  g_autofree char *summary = g_strdup_printf (
      count > MOST_SHOWN ? _ ("%u problems, of which these are the first. Click one to go there.")
                         : ngettext ("%u problem. Click it to go there.",
                                     "%u problems. Click one to go there.", count),
      count);

  gtk_label_set_text (self->summary, count > 0 ? summary
                                               : _ ("No problems. Drowned towns and roads, nations "
                                                    "without land or a capital, and places that "
                                                    "overlap would be listed here."));
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < MIN (count, MOST_SHOWN); i++) {
    AdwPreferencesRow *row =
        g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

    adw_preferences_row_set_title (row, g_array_index (self->problems, WwProblem, i).message);
    gtk_list_box_append (self->list, GTK_WIDGET (row));
  }
}

static void
go_to (WwProblemsPage *self, GtkListBoxRow *row)
{
  WwProblem problem = g_array_index (self->problems, WwProblem, gtk_list_box_row_get_index (row));

  if (!isnan (problem.at.x))
    ww_canvas_reveal (ww_page_get_canvas (WW_PAGE (self)), ww_rect_around (problem.at, 0));
  ww_session_select (ww_page_get_session (WW_PAGE (self)), problem.table, problem.id);
}

static void
ww_problems_page_finalize (GObject *object)
{
  g_clear_pointer (&WW_PROBLEMS_PAGE (object)->problems, g_array_unref);
  G_OBJECT_CLASS (ww_problems_page_parent_class)->finalize (object);
}

static void
ww_problems_page_class_init (WwProblemsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_problems_page_finalize;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_TEMPLATE (klass, "problems-page");
  WW_CHILD (klass, WwProblemsPage, list);
  WW_CHILD (klass, WwProblemsPage, summary);
  WW_CALLBACK (klass, go_to);
}

static void
ww_problems_page_init (WwProblemsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
