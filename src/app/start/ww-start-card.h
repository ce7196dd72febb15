/* A large button for one thing to make. It has the properties "title", "subtitle", and "emblem",
 * which names an icon to lay over its picture. */
#pragma once

#include <gtk/gtk.h>

#define WW_TYPE_START_CARD (ww_start_card_get_type ())
G_DECLARE_FINAL_TYPE (WwStartCard, ww_start_card, WW, START_CARD, GtkButton)

GtkPicture *ww_start_card_get_picture (WwStartCard *self);
