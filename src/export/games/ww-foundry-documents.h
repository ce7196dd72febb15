/* The scene and the journal of a module, as Foundry's documents. */
#pragma once

#include "export/notes/ww-compendium.h"
#include "export/pictures/ww-layout.h"

typedef struct {
  const char *id;            /* of the module */
  const GPtrArray *articles; /* of one map */
  const WwLayout *layout;
  const GArray *barriers; /* WwBarrier; NULL unless the walls are to limit what tokens see */
  const char *picture;    /* the name of its file */
  int cell_pixels;        /* 0 if the scene has no grid */
  gboolean is_for_players;
} WwFoundryModule;

#define WW_FOUNDRY_VERSION "12" /* whose documents these are; later ones migrate them */

/* An object with "folders", "journal" and "scene". */
GBytes *ww_foundry_write_documents (const WwFoundryModule *module);
