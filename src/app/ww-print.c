#include "app/ww-print.h"

#include <glib/gi18n.h>

#include "app/ww-widgets.h"
#include "app/ww-work.h"
#include "export/ww-pages.h"

typedef struct {
  WwSheet *sheet;
  WwPages pages;
  GtkWindow *parent; /* weak */
} Printing;

typedef struct {
  GtkPrintOperation *operation;
  const Printing *printing;
  cairo_t *cr;
  int index;
} Page;

static void
draw_on_worker (gpointer data, WwJob *job, GError **error)
{
  const Page *page = data;

  ww_pages_draw (&page->printing->pages, page->printing->sheet, page->index, page->cr, job, error);
}

static void
page_drawn (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Page *page = data;

  cairo_destroy (page->cr);
  gtk_print_operation_draw_page_finish (page->operation);
  g_object_unref (page->operation);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index,
           const Printing *printing)
{
  static const WwWork work = { draw_on_worker, NULL, page_drawn };
  double width = gtk_print_context_get_width (context),
         height = gtk_print_context_get_height (context);
  double scale = MIN (width / printing->pages.width, height / printing->pages.height);
  Page page = { g_object_ref (operation), printing,
                cairo_reference (gtk_print_context_get_cairo_context (context)), index };

  cairo_translate (page.cr, (width - scale * printing->pages.width) / 2,
                   (height - scale * printing->pages.height) / 2);
  cairo_scale (page.cr, scale, scale);
  gtk_print_operation_set_defer_drawing (operation);
  ww_work_start (&work, g_memdup2 (&page, sizeof page), NULL);
}

static void
printing_done (GtkPrintOperation *operation, GtkPrintOperationResult result,
               const Printing *printing)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL && printing->parent != NULL)
    ww_show_message (printing->parent, _ ("Could Not Print"), error->message);
}

static void
printing_free (gpointer data)
{
  g_autofree Printing *printing = data;

  g_clear_weak_pointer (&printing->parent);
  ww_sheet_unref (printing->sheet);
}

static GtkPageSetup *
create_page_setup (const WwPages *pages, const WwExportOptions *options)
{
  WwPaperKind kind = options->poster != WW_PAPER_NONE ? options->poster : options->paper;
  GtkPageSetup *setup = gtk_page_setup_new ();

  GtkPaperSize *size = gtk_paper_size_new (ww_papers[kind].standard_name);

  gtk_page_setup_set_paper_size_and_default_margins (setup, size);
  gtk_page_setup_set_orientation (setup, pages->width > pages->height
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_paper_size_free (size);
  return setup;
}

void
ww_print (GtkWindow *parent, const WwSheet *sheet, const WwExportOptions *options)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  Printing *printing = g_memdup2 (
      &(Printing){ ww_sheet_ref (sheet), ww_pages_plan (sheet, options), NULL }, sizeof *printing);
  g_autoptr (GtkPageSetup) setup = create_page_setup (&printing->pages, options);
  const char *name = sheet->scene->map->info->name;

  g_set_weak_pointer (&printing->parent, parent);
  g_object_set_data_full (G_OBJECT (operation), "printing", printing, printing_free);
  /* Pages that were planned for paper have their own margins. */
  g_object_set (operation, "job-name", name != NULL ? name : _ ("Map"), "n-pages",
                printing->pages.columns * printing->pages.rows, "default-page-setup", setup,
                "embed-page-setup", TRUE, "unit", GTK_UNIT_POINTS, "use-full-page",
                options->paper != WW_PAPER_NONE || options->poster != WW_PAPER_NONE,
                "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), printing);
  g_signal_connect (operation, "done", G_CALLBACK (printing_done), printing);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
