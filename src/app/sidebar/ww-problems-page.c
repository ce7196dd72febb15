#include "app/sidebar/ww-problems-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-check.h"
#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"

#define MOST_SHOWN 200

struct _WwProblemsPage {
  WwPage parent_instance;

  GtkListBox *list;
  GtkLabel *summary;
  GArray *problems;
  gboolean checking, outdated;
  gboolean awaits_map; /* to show where the last problem that was clicked is */
  WwPoint wanted;
};

G_DEFINE_FINAL_TYPE (WwProblemsPage, ww_problems_page, WW_TYPE_PAGE)

typedef struct {
  WwProblemsPage *self;
  WwSnapshot *snapshot;
  GArray *problems;
} Checking;

static int
compare_severities (gconstpointer a, gconstpointer b)
{
  return (int) ((const WwProblem *) b)->severity - (int) ((const WwProblem *) a)->severity;
}

static void
check (gpointer data, WwJob *job, GError **error)
{
  Checking *checking = data;

  checking->problems = ww_check_all (checking->snapshot);
  g_array_sort (checking->problems, compare_severities);
}

static const char *
get_all_clear (const WwMap *map)
{
  if (ww_map_get_tiles (map) != NULL)
    return _ ("No problems. Places without their tiles, and "
              "whatever cannot be walked to, would be listed here.");
  return _ ("No problems. Drowned towns and roads, nations "
            "without land or a capital, and places that "
            "overlap would be listed here.");
}

static void
show_problems (WwProblemsPage *self)
{
  guint count = self->problems->len;
  g_autofree char *summary = g_strdup_printf (
      count > MOST_SHOWN ? _ ("%u problems, of which these are the first. Click one to go there.")
                         : ngettext ("%u problem. Click it to go there.",
                                     "%u problems. Click one to go there.", count),
      count);

  gtk_label_set_text (self->summary, count > 0 ? summary
                                               : get_all_clear (ww_session_get_map (
                                                     ww_page_get_session (WW_PAGE (self)))));
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < MIN (count, MOST_SHOWN); i++) {
    const WwProblem *problem = &g_array_index (self->problems, WwProblem, i);
    AdwPreferencesRow *row =
        g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

    adw_preferences_row_set_title (row, problem->message);
    if (problem->severity == WW_SEVERITY_ERROR) {
      adw_action_row_set_subtitle (ADW_ACTION_ROW (row),
                                   ww_choices_label (&ww_severity_choices, problem->severity));
      gtk_widget_add_css_class (GTK_WIDGET (row), "error");
    }
    gtk_list_box_append (self->list, GTK_WIDGET (row));
  }
}

static void
checked (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Checking *checking = data;
  g_autoptr (WwProblemsPage) self = checking->self;

  ww_snapshot_unref (checking->snapshot);
  g_clear_pointer (&self->problems, g_array_unref);
  self->problems = checking->problems;
  self->checking = FALSE;
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  show_problems (self);
  if (self->outdated)
    ww_page_refresh (WW_PAGE (self));
}

/* The maps of a tile world are one game, and are checked together. */
static void
refresh (WwPage *page, const WwMap *map)
{
  static const WwTask work = { .work = check, .progress = NULL, .done = checked };
  WwProblemsPage *self = WW_PROBLEMS_PAGE (page);
  const WwSnapshot *all = ww_session_get_snapshot (ww_page_get_session (page));

  self->outdated = self->checking;
  if (self->checking)
    return;

  Checking checking = { .self = g_object_ref (self),
                        .snapshot = ww_snapshot_new (NULL),
                        .problems = NULL };

  for (int i = 0; i < ww_snapshot_count (all); i++)
    if (ww_snapshot_at (all, i) == map ||
        (ww_map_get_tiles (map) != NULL && ww_map_get_tiles (ww_snapshot_at (all, i)) != NULL))
      g_ptr_array_add (checking.snapshot->maps, ww_map_ref (ww_snapshot_at (all, i)));
  self->checking = TRUE;
  ww_task_start (&work, g_memdup2 (&checking, sizeof checking), NULL);
}

static void
show_place (WwProblemsPage *self)
{
  WwCanvas *canvas = ww_page_get_canvas (WW_PAGE (self));
  const WwScene *scene = ww_canvas_get_scene (canvas);

  if (!self->awaits_map || scene == NULL ||
      scene->map->info->id != ww_session_get_map (ww_page_get_session (WW_PAGE (self)))->info->id)
    return;
  self->awaits_map = FALSE;
  ww_canvas_reveal (canvas, ww_rect_around (self->wanted, 0));
}

static void
go_to (WwProblemsPage *self, GtkListBoxRow *row)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  WwProblem problem = g_array_index (self->problems, WwProblem, gtk_list_box_row_get_index (row));

  if (ww_snapshot_find (ww_session_get_snapshot (session), problem.map) == NULL)
    return;
  if (problem.map != ww_session_get_map (session)->info->id)
    ww_session_choose_map (session, problem.map);
  self->wanted = problem.at;
  self->awaits_map = !isnan (problem.at.x);
  show_place (self);
  ww_viewer_select (viewer, problem.table, problem.id);
}

static void
attach (WwPage *page)
{
  g_signal_connect_object (ww_page_get_canvas (page), "scene", G_CALLBACK (show_place), page,
                           G_CONNECT_SWAPPED);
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
  WW_PAGE_CLASS (klass)->attach = attach;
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
