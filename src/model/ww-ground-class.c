#include "model/ww-ground-class.h"

#include <glib/gi18n.h>

#define MESH_BYTES_PER_CELL 140

const WwGroundClass ww_ground_classes[] = {
  [WW_GROUND_BLANK] = { .choice = { "blank", N_ ("Blank") },
                        .capabilities = WW_CAPABILITY_FREE_PLACEMENT | WW_CAPABILITY_FREE_LABELS |
                                        WW_CAPABILITY_AUTO_SIZE },
  [WW_GROUND_TERRAIN] = { .choice = { "terrain", N_ ("Terrain") },
                          .capabilities = WW_CAPABILITY_FREE_PLACEMENT | WW_CAPABILITY_FREE_LABELS |
                                          WW_CAPABILITY_TERRAIN },
  [WW_GROUND_TILES] = { .choice = { "tiles", N_ ("Tiles") },
                        .capabilities = WW_CAPABILITY_TILES | WW_CAPABILITY_TILE_RULES },
  [WW_GROUND_PLAN] = { .choice = { "plan", N_ ("Plan") },
                       .capabilities = WW_CAPABILITY_PLAN | WW_CAPABILITY_FREE_LABELS },
};

const WwChoices ww_ground_choices = WW_CHOICES (ww_ground_classes);

void
ww_ground_set (WwGround *ground, const WwGround *from)
{
  WwGround shared = *from;

  if (shared.terrain != NULL)
    ww_terrain_ref (shared.terrain);
  if (shared.tiles != NULL)
    ww_tiles_ref (shared.tiles);
  if (shared.rules != NULL)
    ww_rules_ref (shared.rules);
  ww_ground_clear (ground);
  *ground = shared;
}

void
ww_ground_clear (WwGround *ground)
{
  if (ground->terrain != NULL)
    ww_terrain_unref ((WwTerrain *) ground->terrain);
  if (ground->tiles != NULL)
    ww_tiles_unref ((WwTiles *) ground->tiles);
  if (ground->rules != NULL)
    ww_rules_unref ((WwRules *) ground->rules);
  *ground = (WwGround){ .kind = WW_GROUND_BLANK };
}

gboolean
ww_ground_is_same (const WwGround *a, const WwGround *b)
{
  return a->kind == b->kind && a->terrain == b->terrain && a->tiles == b->tiles &&
         a->rules == b->rules;
}

gboolean
ww_ground_is_comparable (const WwGround *a, const WwGround *b)
{
  if (a->kind != b->kind || a->rules != b->rules)
    return FALSE;
  if (a->terrain != NULL && a->terrain->mesh != b->terrain->mesh)
    return FALSE;
  return a->tiles == NULL ||
         (a->tiles->columns == b->tiles->columns && a->tiles->rows == b->tiles->rows);
}

gsize
ww_ground_estimate_size (const WwGround *ground)
{
  gsize size = 0;

  if (ground->terrain != NULL)
    size += (gsize) ground->terrain->mesh->n_cells * (MESH_BYTES_PER_CELL + 4 * WW_N_COLUMNS);
  if (ground->tiles != NULL)
    size += sizeof (int) * ground->tiles->n_layers * ground->tiles->columns * ground->tiles->rows;
  return size;
}
