#include "config.h"

#include "app/sidebar/ww-print-page.h"

#include <glib/gi18n.h>

#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "export/pictures/ww-occupancy.h"
#include "model/ww-page-setup.h"
#include "model/ww-style-settings.h"

#define WIDE 1.15f /* times its height, from which a map wants its paper turned */

struct _WwPrintPage {
  WwPage parent_instance;

  WwRecordForm *paper, *sheet, *ornaments, *content;
  GtkWidget *setup, *custom, *reset;
  GtkEditable *size;
};

G_DEFINE_FINAL_TYPE (WwPrintPage, ww_print_page, WW_TYPE_PAGE)

static WwMap *
copy_map (WwPrintPage *self)
{
  return ww_session_copy_map (ww_page_get_session (WW_PAGE (self)));
}

/* Whoever changes the page wants to see it. */
static void
commit (WwPrintPage *self, const WwMap *map, const char *gesture)
{
  ww_session_commit (ww_page_get_session (WW_PAGE (self)), map, _ ("Change Page"), gesture);
  if (ww_map_has_page (map) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.view", "s", "page");
}

/* Custom paper begins as the paper that was chosen before. */
static void
keep_size (WwPageSetup *page)
{
  if (page->paper != WW_PAPER_NONE && page->paper != WW_PAPER_CUSTOM) {
    page->width = ww_papers[page->paper].width;
    page->height = ww_papers[page->paper].height;
  }
}

/* Loose sheets are turned to suit the map. The pages of a book are not. */
static void
suit_orientation (WwPrintPage *self, WwPageSetup *page)
{
  const WwScene *scene = ww_canvas_get_scene (ww_page_get_canvas (WW_PAGE (self)));

  if (scene == NULL || page->paper > WW_PAPER_A0 || page->spread)
    return;

  g_autoptr (WwOccupancy) occupancy = ww_occupancy_new (scene);
  WwRect content = occupancy->content;

  page->landscape = content.x1 - content.x0 > WIDE * (content.y1 - content.y0);
}

static void
on_edited (WwPrintPage *self, const char *key, WwRecordForm *form)
{
  g_autoptr (WwMap) map = copy_map (self);
  const WwRecord *edited = ww_record_form_get_record (form);
  gboolean had_page = ww_map_has_page (map);
  gpointer part = ww_map_edit_part (map, form == self->ornaments ? WW_PART_STYLE : WW_PART_PAGE);

  if (form == self->paper && ((const WwPageSetup *) edited)->paper == WW_PAPER_CUSTOM)
    keep_size (part);
  ww_field_copy (ww_schema_find (edited->schema, key), part, edited);
  if (form == self->paper && !had_page)
    suit_orientation (self, part);
  /* What was arranged for one shape of page does not fit another. */
  if (g_str_equal (key, "landscape") || g_str_equal (key, "spread"))
    ww_page_setup_reset_layout (part);
  commit (self, map, key);
}

static void
apply_size (WwPrintPage *self)
{
  g_autoptr (WwMap) map = copy_map (self);
  g_autoptr (GError) error = NULL;

  if (ww_page_setup_parse_paper (ww_map_edit_part (map, WW_PART_PAGE),
                                 gtk_editable_get_text (self->size), &error))
    commit (self, map, NULL);
  else
    ww_session_notify (ww_page_get_session (WW_PAGE (self)), "%s", error->message);
}

static void
reset_layout (WwPrintPage *self)
{
  g_autoptr (WwMap) map = copy_map (self);

  ww_page_setup_reset_layout (ww_map_edit_part (map, WW_PART_PAGE));
  commit (self, map, NULL);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPrintPage *self = WW_PRINT_PAGE (page);
  g_autofree char *size = ww_page_setup_format_size (map->page);
  g_autoptr (WwPageSetup) automatic = ww_record_copy (map->page);

  ww_record_form_show (self->paper, map->page, "paper");
  ww_record_form_show (self->sheet, map->page, "landscape spread gutter margin bleed");
  ww_record_form_narrow (self->sheet, map->page->spread ? "landscape spread gutter margin bleed"
                                                        : "landscape spread margin bleed");
  ww_record_form_show (self->ornaments, map->style, "frame compass");
  ww_record_form_show (self->content, map->page, "subtitle fit smallest_text");
  gtk_widget_set_visible (self->setup, ww_map_has_page (map));
  gtk_widget_set_visible (self->custom, map->page->paper == WW_PAPER_CUSTOM);
  if (!g_str_equal (size, gtk_editable_get_text (self->size)))
    gtk_editable_set_text (self->size, size);
  ww_page_setup_reset_layout (automatic);
  gtk_widget_set_sensitive (self->reset, !ww_record_equal (automatic, map->page));
}

static void
ww_print_page_class_init (WwPrintPageClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "print-page");
  WW_CHILD (klass, WwPrintPage, paper);
  WW_CHILD (klass, WwPrintPage, sheet);
  WW_CHILD (klass, WwPrintPage, ornaments);
  WW_CHILD (klass, WwPrintPage, content);
  WW_CHILD (klass, WwPrintPage, setup);
  WW_CHILD (klass, WwPrintPage, custom);
  WW_CHILD (klass, WwPrintPage, reset);
  WW_CHILD (klass, WwPrintPage, size);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, apply_size);
  WW_CALLBACK (klass, reset_layout);
}

static void
ww_print_page_init (WwPrintPage *self)
{
  static const int papers[] = { WW_PAPER_NONE,
                                WW_PAPER_TRADE,
                                WW_PAPER_DIGEST,
                                WW_PAPER_NOVEL,
                                WW_PAPER_POCKET,
                                WW_PAPER_B_FORMAT,
                                WW_PAPER_ROYAL,
                                WW_PAPER_A5,
                                WW_PAPER_A4,
                                WW_PAPER_A3,
                                WW_PAPER_A2,
                                WW_PAPER_A1,
                                WW_PAPER_A0,
                                WW_PAPER_LETTER,
                                WW_PAPER_TABLOID,
                                WW_PAPER_CUSTOM,
                                -1 };

  gtk_widget_init_template (GTK_WIDGET (self));
  ww_record_form_limit_choices (self->paper, "paper", papers);
}
