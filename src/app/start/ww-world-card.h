/* One recent map. The signals "open" and "trash" say what the user wants done with it. */
#pragma once

#include <gtk/gtk.h>

#define WW_TYPE_WORLD_CARD (ww_world_card_get_type ())
G_DECLARE_FINAL_TYPE (WwWorldCard, ww_world_card, WW, WORLD_CARD, GtkBox)

GtkWidget *ww_world_card_new (GtkRecentInfo *info);
GFile *ww_world_card_get_file (WwWorldCard *self);
/* @picture is NULL if the file could not be read. */
void ww_world_card_set_picture (WwWorldCard *self, GdkTexture *picture);
