/* What the window's actions say is to be painted on a tile map. */
#pragma once

#include <gtk/gtk.h>

#include "model/ww-map.h"

typedef struct {
  int layer; /* WW_NONE if the map has none to paint on */
  int value; /* WW_NONE to erase */
} WwTileChoice;

/* @widget is in the window. The result always suits @map. */
WwTileChoice ww_tile_choice_get (GtkWidget *widget, const WwMap *map);
/* Makes it that. */
void ww_tile_choice_set (GtkWidget *widget, WwTileChoice choice);
/* Has the buttons of the layers show the one that suits the map, without taking up the tool. */
void ww_tile_choice_show_layer (GtkWidget *widget, int layer);
