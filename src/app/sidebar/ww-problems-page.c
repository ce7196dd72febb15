#include "app/sidebar/ww-problems-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-check.h"
#include "app/util/ww-tab-stop.h"
#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"
#include "model/ww-source-link.h"

struct _WwProblemsPage {
  WwPage parent_instance;

  GtkStringList *messages;
  GtkLabel *summary;
  GtkWidget *select_all;
  GArray *problems;
  gboolean checking, outdated;
};

G_DEFINE_FINAL_TYPE (WwProblemsPage, ww_problems_page, WW_TYPE_PAGE)

typedef struct {
  WwProblemsPage *self;
  WwSnapshot *snapshot;
  WwSnapshot *all, *source; /* The second is NULL unless the document can be written back. */
  GArray *problems;
} Checking;

static gboolean
is_loss (const WwProblem *problem)
{
  return g_str_equal (problem->code, WW_LOSS_CODE);
}

/* Errors come first, and then what Write Back would leave out. */
static int
compare_severities (gconstpointer a, gconstpointer b)
{
  const WwProblem *left = a, *right = b;

  if (left->severity != right->severity)
    return (int) right->severity - (int) left->severity;
  return is_loss (right) - is_loss (left);
}

static void
check (gpointer data, WwJob *job, GError **error)
{
  Checking *checking = data;

  checking->problems = ww_check_all (checking->snapshot);
  if (checking->source != NULL)
    ww_write_back_list_losses (checking->source, checking->all, checking->problems);
  g_array_sort (checking->problems, compare_severities);
}

static const char *
get_all_clear (const WwMap *map)
{
  if (ww_map_get_tiled (map) != NULL)
    return _ ("No problems. Anything that cannot be saved in the Tiled file would be listed here.");
  if (ww_map_get_tiles (map) != NULL)
    return _ ("No problems. Places that are on the wrong kind of tile, or cannot be reached on "
              "foot, would be listed here.");
  return _ ("No problems. Towns and roads under water, nations without land or a capital, and "
            "places that overlap would be listed here.");
}

static const WwProblem *
get_problem (WwProblemsPage *self, guint position)
{
  return &g_array_index (self->problems, WwProblem, position);
}

/* The locations and roads of this map that have a problem, as a set. */
static GArray *
list_troubled (WwProblemsPage *self)
{
  int here = ww_session_get_map (ww_page_get_session (WW_PAGE (self)))->info->id;
  GArray *refs = ww_entity_set_new ();

  for (guint i = 0; i < self->problems->len; i++) {
    const WwProblem *problem = get_problem (self, i);

    if (problem->map == here && problem->id != WW_NONE &&
        (problem->table == WW_TABLE_LOCATIONS || problem->table == WW_TABLE_ROADS))
      g_array_append_val (refs, ((WwEntityRef){ problem->table, problem->id }));
  }
  return refs;
}

static void
select_troubled (WwProblemsPage *self)
{
  g_autoptr (GArray) refs = list_troubled (self);

  ww_viewer_select_all (ww_page_get_viewer (WW_PAGE (self)), refs);
}

/* Only the rows that differ are replaced, so that the list stays where the user scrolled it. */
static void
show_problems (WwProblemsPage *self)
{
  guint count = self->problems->len, old = g_list_model_get_n_items (G_LIST_MODEL (self->messages));
  guint head = 0, tail = 0;
  g_autoptr (GPtrArray) fresh = g_ptr_array_new ();
  g_autoptr (GArray) troubled = list_troubled (self);
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u problem. Click it to go to it.", "%u problems. Click one to go to it.", count),
      count);

  while (head < MIN (count, old) && g_str_equal (get_problem (self, head)->message,
                                                 gtk_string_list_get_string (self->messages, head)))
    head++;
  while (head + tail < MIN (count, old) &&
         g_str_equal (get_problem (self, count - 1 - tail)->message,
                      gtk_string_list_get_string (self->messages, old - 1 - tail)))
    tail++;
  for (guint i = head; i < count - tail; i++)
    g_ptr_array_add (fresh, get_problem (self, i)->message);
  g_ptr_array_add (fresh, NULL);
  gtk_string_list_splice (self->messages, head, old - head - tail,
                          (const char *const *) fresh->pdata);
  gtk_widget_set_visible (self->select_all, troubled->len > 1);
  gtk_label_set_text (self->summary, count > 0 ? summary
                                               : get_all_clear (ww_session_get_map (
                                                     ww_page_get_session (WW_PAGE (self)))));
}

static void
set_up_row (WwProblemsPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "wrap", TRUE, "wrap-mode",
                                         PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL));
}

static void
bind_row (WwProblemsPage *self, GtkListItem *item)
{
  const WwProblem *problem = get_problem (self, gtk_list_item_get_position (item));
  gboolean is_error = problem->severity == WW_SEVERITY_ERROR;
  g_autofree char *text = NULL;

  if (is_error)
    text = g_strdup_printf (_ ("Error: %s"), problem->message);
  else if (is_loss (problem))
    text = g_strdup_printf (_ ("Not written back. %s"), problem->message);
  else
    text = g_strdup (problem->message);
  g_object_set (gtk_list_item_get_child (item), "label", text, "css-classes",
                (const char *[]){ is_error ? "error" : NULL, NULL }, NULL);
}

static void
checked (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Checking *checking = data;
  g_autoptr (WwProblemsPage) self = checking->self;

  ww_snapshot_unref (checking->snapshot);
  ww_snapshot_unref (checking->all);
  g_clear_pointer (&checking->source, ww_snapshot_unref);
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
  static const WwTask work = { .work = check, .done = checked };
  WwProblemsPage *self = WW_PROBLEMS_PAGE (page);
  const WwSnapshot *all = ww_session_get_snapshot (ww_page_get_session (page));

  self->outdated = self->checking;
  if (self->checking)
    return;

  Checking checking = { .self = g_object_ref (self),
                        .snapshot = ww_snapshot_new (NULL),
                        .all = ww_snapshot_ref (all),
                        .source = all->link != NULL ? ww_source_link_dup_base (all->link) : NULL,
                        .problems = NULL };

  for (int i = 0; i < ww_snapshot_count (all); i++)
    if (ww_snapshot_at (all, i) == map ||
        (ww_map_get_tiles (map) != NULL && ww_map_get_tiles (ww_snapshot_at (all, i)) != NULL))
      g_ptr_array_add (checking.snapshot->maps, ww_map_ref (ww_snapshot_at (all, i)));
  self->checking = TRUE;
  ww_task_start (&work, g_memdup2 (&checking, sizeof checking), NULL);
}

/* A problem that is about no entity is mended with a tool, or on a page. */
static void
open_remedy (WwProblemsPage *self, const WwProblem *problem)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (is_loss (problem))
    return;
  if (ww_problem_get_field (problem) != NULL)
    gtk_widget_activate_action (widget, "win.edit-field", "s", ww_problem_get_field (problem));
  else if (g_str_equal (problem->code, "id-repeated"))
    gtk_widget_activate_action (widget, "win.page", "s", "game");
  else if (g_str_equal (problem->code, "spawn-blocked") ||
           g_str_has_suffix (problem->code, "-without-record"))
    gtk_widget_activate_action (widget, "win.tool", "s", "place");
  else
    gtk_widget_activate_action (widget, "win.tool", "s", "tiles");
}

static void
go_to (WwProblemsPage *self, guint position)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  WwProblem problem = *get_problem (self, position);

  if (ww_snapshot_find (ww_session_get_snapshot (session), problem.map) == NULL)
    return;
  if (problem.map != ww_session_get_map (session)->info->id)
    ww_session_choose_map (session, problem.map);
  if (!isnan (problem.at.x))
    ww_canvas_reveal (ww_page_get_canvas (WW_PAGE (self)), ww_rect_around (problem.at, 0));
  ww_viewer_select (ww_page_get_viewer (WW_PAGE (self)), problem.table, problem.id);
  open_remedy (self, &problem);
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
  g_type_ensure (WW_TYPE_TAB_STOP);
  WW_TEMPLATE (klass, "problems-page");
  WW_CHILD (klass, WwProblemsPage, messages);
  WW_CHILD (klass, WwProblemsPage, summary);
  WW_CHILD (klass, WwProblemsPage, select_all);
  WW_CALLBACK (klass, select_troubled);
  WW_CALLBACK (klass, go_to);
  WW_CALLBACK (klass, set_up_row);
  WW_CALLBACK (klass, bind_row);
}

static void
ww_problems_page_init (WwProblemsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
