/* What the writers of a module's journal and of its scene share. */
#pragma once

#include "export/games/ww-foundry-documents.h"
#include "formats/json/ww-json-writer.h"

typedef struct {
  const WwFoundryModule *module;
  WwJsonWriter *writer;
  char **keys; /* by article: what its ids are made from */
} WwFoundryWriting;

/* Writes the member @name, with the id of that @part of @subject. */
void ww_foundry_write_id (const WwFoundryWriting *ctx, const char *name, const char *subject,
                          const char *part);
/* Begins an object with such an id and a name. */
void ww_foundry_begin_document (const WwFoundryWriting *ctx, const char *subject, const char *part,
                                const char *name);
/* Writes the member "scene". @sheet is the article of its map. */
void ww_foundry_write_scene (const WwFoundryWriting *ctx, const WwArticle *sheet);
