#include "app/dialogs/ww-print.h"

#include <glib/gi18n.h>

#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"
#include "export/pictures/ww-pages.h"
#include "render/paint/ww-draw-log.h"

typedef struct {
  WwLayout *layout;
  WwExportOptions *options;
  WwPages pages;
  WwBooklet *key;    /* whose pages follow the map's; or NULL */
  GtkWindow *parent; /* weak */
  GError *error;     /* why it could not be drawn */
  GPtrArray *warnings;
  gboolean drawing; /* a worker has the printer's context */
} Printing;

typedef struct {
  GtkPrintOperation *operation;
  Printing *printing;
  cairo_t *cr;
  int index;
} Page;

static int
count_map_pages (const Printing *printing)
{
  return printing->pages.columns * printing->pages.rows;
}

static gboolean
is_key_page (const Printing *printing, int index)
{
  return index >= count_map_pages (printing);
}

static void
take_outcome (Printing *printing, const char *const *warnings, const GError *error)
{
  for (int i = 0; warnings[i] != NULL; i++)
    if (!g_ptr_array_find_with_equal_func (printing->warnings, warnings[i], g_str_equal, NULL))
      g_ptr_array_add (printing->warnings, g_strdup (warnings[i]));
  if (error != NULL && printing->error == NULL)
    printing->error = g_error_copy (error);
}

static void
draw_on_worker (gpointer data, WwJob *job, GError **error)
{
  const Page *page = data;
  const Printing *printing = page->printing;
  g_autoptr (WwDrawLog) log = ww_draw_log_new ();

  if (is_key_page (printing, page->index)) {
    ww_booklet_draw (printing->key, page->index - count_map_pages (printing), FALSE, page->cr);
  } else if (!ww_pages_draw (&printing->pages, printing->layout, page->index, page->cr, job,
                             error)) {
    return;
  }
  ww_draw_log_check (cairo_status (page->cr));
  ww_draw_log_report (log, job, error);
}

static void
page_drawn (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Page *page = data;

  take_outcome (page->printing, warnings, error);
  /* Nothing reaches the printer, or the file, until all the pages are drawn. */
  if (error != NULL)
    gtk_print_operation_cancel (page->operation);
  cairo_destroy (page->cr);
  page->printing->drawing = FALSE;
  gtk_print_operation_draw_page_finish (page->operation);
  g_object_unref (page->operation);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index, Printing *printing)
{
  static const WwTask work = { .work = draw_on_worker, .done = page_drawn };
  cairo_rectangle_t ours = { .width = printing->pages.width, .height = printing->pages.height };

  if (is_key_page (printing, index))
    ww_booklet_get_size (printing->key, &ours.width, &ours.height);

  double width = gtk_print_context_get_width (context),
         height = gtk_print_context_get_height (context);
  /* The map's own page keeps its size on larger paper, so that it serves as a proof. */
  double most = printing->layout->page != NULL ? 1 : G_MAXDOUBLE,
         scale = MIN (MIN (width / ours.width, height / ours.height), most);
  Page page = { .operation = g_object_ref (operation),
                .printing = printing,
                .cr = cairo_reference (gtk_print_context_get_cairo_context (context)),
                .index = index };

  cairo_translate (page.cr, (width - scale * ours.width) / 2, (height - scale * ours.height) / 2);
  cairo_scale (page.cr, scale, scale);
  printing->drawing = TRUE;
  gtk_print_operation_set_defer_drawing (operation);
  ww_task_start (&work, g_memdup2 (&page, sizeof page), NULL);
}

/* Once it is cancelled, GTK starts one more page, and then frees the context without waiting for
 * it. */
static void
wait_for_page (const Printing *printing)
{
  while (printing->drawing)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up_page (GtkPrintOperation *operation, GtkPrintContext *context, int index, GtkPageSetup *setup,
             const Printing *printing)
{
  if (is_key_page (printing, index))
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_PORTRAIT);
}

static void
printing_done (GtkPrintOperation *operation, GtkPrintOperationResult result, Printing *printing)
{
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR && printing->error == NULL)
    gtk_print_operation_get_error (operation, &printing->error);
  if (printing->parent == NULL)
    return;
  if (printing->error != NULL) {
    ww_show_message (printing->parent, _ ("Could Not Print"), printing->error->message);
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && printing->warnings->len > 0) {
    g_autofree char *remarks = g_strjoinv ("\n\n", (char **) printing->warnings->pdata);

    ww_show_message (printing->parent, _ ("Printed"), remarks);
  }
}

static void
printing_free (gpointer data)
{
  g_autofree Printing *printing = data;

  g_clear_weak_pointer (&printing->parent);
  g_clear_error (&printing->error);
  g_ptr_array_unref (printing->warnings);
  g_clear_pointer (&printing->key, ww_booklet_free);
  ww_record_unref (printing->options);
  ww_layout_unref (printing->layout);
}

static GtkPaperSize *
create_paper_size (const Printing *printing)
{
  const WwExportOptions *options = printing->options;
  const WwPages *pages = &printing->pages;
  const WwPageSetup *page = printing->layout->scene->map->page;

  if (options->poster != WW_PAPER_NONE)
    return gtk_paper_size_new (ww_papers[options->poster].standard_name);
  if (printing->layout->page == NULL)
    return gtk_paper_size_new (ww_papers[options->paper].standard_name);
  if (ww_papers[page->paper].standard_name != NULL && !page->spread && page->bleed == 0)
    return gtk_paper_size_new (ww_papers[page->paper].standard_name);
  return gtk_paper_size_new_custom ("worldwright-page", _ ("The Map’s Page"),
                                    MIN (pages->width, pages->height),
                                    MAX (pages->width, pages->height), GTK_UNIT_POINTS);
}

static GtkPageSetup *
create_page_setup (const Printing *printing)
{
  const WwPages *pages = &printing->pages;
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *size = create_paper_size (printing);

  gtk_page_setup_set_paper_size_and_default_margins (setup, size);
  gtk_page_setup_set_orientation (setup, pages->width > pages->height
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_paper_size_free (size);
  return setup;
}

static void
set_key (gpointer data, WwJob *job, GError **error)
{
  Printing *printing = data;
  g_autoptr (WwDrawLog) log = ww_draw_log_new ();

  if (!printing->options->with_key)
    return;
  printing->key = ww_key_pages_set (printing->layout, printing->options, job, error);
  if (printing->key != NULL)
    ww_draw_log_report (log, job, error);
}

static void
ask_for_printer (gpointer data, const char *const *warnings, const GError *error)
{
  Printing *printing = data;
  const WwExportOptions *options = printing->options;
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = create_page_setup (printing);
  const char *name = ww_map_get_name (printing->layout->scene->map);
  int count = count_map_pages (printing) +
              (printing->key != NULL ? ww_booklet_count_pages (printing->key) : 0);

  g_object_set_data_full (G_OBJECT (operation), "printing", printing, printing_free);
  take_outcome (printing, warnings, error);
  if (error != NULL || printing->parent == NULL) {
    printing_done (operation, GTK_PRINT_OPERATION_RESULT_CANCEL, printing);
    return;
  }
  /* Pages that were planned for paper have their own margins. */
  g_object_set (operation, "job-name", name != NULL ? name : _ ("Map"), "n-pages", count,
                "default-page-setup", setup, "embed-page-setup", TRUE, "unit", GTK_UNIT_POINTS,
                "use-full-page", printing->layout->on_paper || options->poster != WW_PAPER_NONE,
                "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_signal_connect (operation, "request-page-setup", G_CALLBACK (set_up_page), printing);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), printing);
  g_signal_connect_swapped (operation, "end-print", G_CALLBACK (wait_for_page), printing);
  g_signal_connect (operation, "done", G_CALLBACK (printing_done), printing);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, printing->parent,
                           NULL);
}

void
ww_print (GtkWindow *parent, const WwLayout *layout, const WwExportOptions *options)
{
  g_return_if_fail (layout != NULL && options != NULL);

  static const WwTask work = { .work = set_key, .done = ask_for_printer };
  Printing *printing = g_new0 (Printing, 1);
  char *omission = ww_layout_describe_omission (layout, options);

  printing->layout = ww_layout_ref (layout);
  printing->options = ww_record_ref (options);
  printing->pages = ww_pages_plan (layout, options);
  printing->warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  if (omission != NULL)
    g_ptr_array_add (printing->warnings, omission);
  g_set_weak_pointer (&printing->parent, parent);
  ww_task_start (&work, printing, NULL);
}
