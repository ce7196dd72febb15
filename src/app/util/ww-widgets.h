/* Small helpers that the window's parts share. */
#pragma once

#include <adwaita.h>

#include "model/ww-snapshot.h"
#include "render/tiles/ww-sprites.h"

#define WW_UI_PATH APP_PATH "/ui/"
#define WW_TEMPLATE(klass, name)                                                                   \
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), WW_UI_PATH name ".ui")
#define WW_CHILD(klass, type, member)                                                              \
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), type, member)
#define WW_CALLBACK(klass, function)                                                               \
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), function)

/* With the labels of rows @first to @last. */
void ww_drop_down_fill (GtkDropDown *drop_down, const WwChoices *choices, int first, int last);

/* For items that the user has named, which may be of any length. */
void ww_drop_down_ellipsize (GtkDropDown *drop_down);
/* Makes the items of @list, from @first on, the names of the maps. Returns the index among the maps
 * of that with @id, or -1. */
int ww_list_maps (GtkStringList *list, guint first, const WwSnapshot *snapshot, int id);

void ww_widget_set_name (gpointer widget, const char *accessible_name);
/* Runs @action, which it takes, before anything within @widget sees those @keys. */
void ww_widget_capture_keys (GtkWidget *widget, const char *keys, GtkShortcutAction *action);
/* As gtk_widget_grab_focus(), but also scrolls to a widget that has yet to be laid out. */
void ww_widget_focus_in_view (GtkWidget *widget);
/* Adds an item whose label has no mnemonic, such as a name of the user's. @target is floating. */
void ww_menu_append_plain (GMenu *menu, const char *plain, const char *action, GVariant *target);
void ww_box_clear (GtkBox *box);
GdkRGBA ww_color_to_rgba (WwColor color);

/* A sprite with each of its pixels made @factor times as large. */
GdkTexture *ww_texture_for_sprite (WwSprites *sprites, int sprite, int factor);

/* Replaces the rows of @grid with an array of WwFact. */
void ww_grid_show_facts (GtkGrid *grid, const GArray *facts);

/* Asks for a file, and calls @chosen with it unless the user cancels or @owner has gone.
 * With @name, which is suggested, it is a file to save. @patterns are separated by spaces;
 * without any, it is a folder. */
typedef void (*WwFileFunc) (gpointer owner, GFile *file);
void ww_choose_file (GtkWidget *owner, const char *title, const char *name, GFile *beside,
                     const char *kind, const char *patterns, WwFileFunc chosen);

#define WW_PICTURE_PATTERNS "*.png *.jpg *.jpeg"

/* Its path; or its address, which then fails to open with that in the message. */
char *ww_file_dup_path (GFile *file);
/* Whether a sandbox's document portal gave @file alone. Any other file that is written beside it,
 * even under its name with an extension added, is a hidden temporary that will be deleted. */
gboolean ww_file_is_from_portal (GFile *file);

/* A button of a question. */
typedef struct {
  const char *id;    /* of the response; NULL ends the list */
  const char *label; /* translated */
  AdwResponseAppearance appearance;
} WwAnswer;

/* Makes a question, for the caller to connect to "response" and present. Closing it gives the
 * first of @answers, and Enter the one with the id @usual. @body may be NULL. */
AdwMessageDialog *ww_question_new (gpointer parent, const char *heading, const char *body,
                                   const char *usual, const WwAnswer *answers);
/* Shows a message whose details may be long. */
void ww_show_message (GtkWindow *parent, const char *heading, const char *details);

/* NULL, with an error, if it has no path on this computer. Any thread may call it. */
const char *ww_file_get_local_path (GFile *file, GError **error);
