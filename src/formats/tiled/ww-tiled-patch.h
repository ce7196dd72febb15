/* Writes the layers of a Tiled map again, with changes to some layers and objects. */
#pragma once

#include "formats/json/ww-json-patch.h"

/* Either function may be NULL. */
typedef struct {
  /* Is given each layer, and each group before the layers in it. It makes its changes, and then
   * finishes the patch into @writer. */
  void (*finish_layer) (WwJsonPatch *layer, WwJsonWriter *writer, gpointer data);
  /* Makes its changes to an object. */
  void (*patch_object) (WwJsonPatch *object, gpointer data);
  gpointer data;
} WwTiledPatcher;

/* An array of layers or of objects, and what is to be changed in it. */
typedef struct {
  WwJson array;
  const WwTiledPatcher *patcher;
} WwTiledList;

/* A WwValueFunc for a WwTiledList of layers. */
void ww_tiled_write_layers (WwJsonWriter *writer, gconstpointer list);
