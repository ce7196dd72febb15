#include "render/style/ww-cell-symbols.h"

#include "base/ww-random.h"

#define LEAST_WASH 0.55f /* of a terrain's colour; with less, cells would look alike */
#define SIDE_OFFSET 0.37f
#define SIDE_SIZE 0.24f

/* It stands for the tree that grows in the cell. */
#define WW_SYMBOL_TREE WW_N_SYMBOL_KINDS
#define AT(kind, x, y, size)                                                                       \
  {                                                                                                \
    WW_SYMBOL_##kind, { x, y }, size                                                               \
  }

typedef struct {
  int kind; /* WwTerrainSymbolKind */
  WwPoint foot;
  float size;
} Slot;

/* The top of a cell is left for its number. */
static const Slot groups[WW_N_CELL_TERRAINS][WW_MOST_CELL_SYMBOLS] = {
  [WW_CELL_TERRAIN_OPEN_SEA] = { AT (WAVE, -0.1f, 0, 0.3f), AT (WAVE, 0.1f, 0.16f, 0.3f) },
  [WW_CELL_TERRAIN_COASTAL_WATER] = { AT (WAVE, 0, 0.08f, 0.3f) },
  [WW_CELL_TERRAIN_LAKE] = { AT (WAVE, 0, 0.08f, 0.22f) },
  [WW_CELL_TERRAIN_FIELDS] = { AT (FIELD, -0.14f, 0.04f, 0.34f), AT (FIELD, 0.14f, 0.27f, 0.34f) },
  [WW_CELL_TERRAIN_GRASSLAND] = { AT (GRASS, 0.02f, -0.04f, 0.17f), AT (GRASS, -0.2f, 0.17f, 0.17f),
                                  AT (GRASS, 0.18f, 0.25f, 0.17f) },
  [WW_CELL_TERRAIN_STEPPE] = { AT (GRASS, -0.13f, 0.02f, 0.14f), AT (STONES, 0.18f, 0.04f, 0.14f),
                               AT (GRASS, 0.06f, 0.25f, 0.14f) },
  [WW_CELL_TERRAIN_SAVANNA] = { AT (ACACIA, -0.08f, 0.14f, 0.32f), AT (GRASS, 0.24f, 0.1f, 0.14f),
                                AT (GRASS, 0.1f, 0.3f, 0.14f) },
  [WW_CELL_TERRAIN_MOOR] = { AT (HEATHER, 0.08f, -0.02f, 0.26f), AT (HEATHER, -0.19f, 0.15f, 0.26f),
                             AT (HEATHER, 0.13f, 0.28f, 0.26f) },
  [WW_CELL_TERRAIN_SCRUB] = { AT (BUSH, 0.04f, -0.02f, 0.2f), AT (BUSH, -0.2f, 0.17f, 0.2f),
                              AT (BUSH, 0.16f, 0.27f, 0.2f) },
  [WW_CELL_TERRAIN_MARSH] = { AT (MARSH, 0.08f, -0.05f, 0.3f), AT (MARSH, -0.19f, 0.12f, 0.3f),
                              AT (MARSH, 0.12f, 0.28f, 0.3f) },
  [WW_CELL_TERRAIN_LIGHT_FOREST] = { AT (TREE, 0.15f, 0.06f, 0.22f),
                                     AT (TREE, -0.19f, 0.11f, 0.22f),
                                     AT (TREE, 0.02f, 0.36f, 0.22f) },
  [WW_CELL_TERRAIN_HEAVY_FOREST] = { AT (TREE, -0.12f, 0.02f, 0.22f),
                                     AT (TREE, 0.12f, 0.01f, 0.22f),
                                     AT (TREE, -0.29f, 0.17f, 0.22f),
                                     AT (TREE, 0.29f, 0.16f, 0.22f), AT (TREE, 0, 0.19f, 0.23f),
                                     AT (TREE, -0.15f, 0.36f, 0.23f),
                                     AT (TREE, 0.15f, 0.37f, 0.23f) },
  [WW_CELL_TERRAIN_JUNGLE] = { AT (BROADLEAF, 0, 0.04f, 0.24f), AT (PALM, -0.26f, 0.16f, 0.26f),
                               AT (PALM, 0.26f, 0.16f, 0.26f), AT (BUSH, -0.17f, 0.33f, 0.22f),
                               AT (BUSH, 0.19f, 0.33f, 0.22f), AT (PALM, 0, 0.38f, 0.28f) },
  [WW_CELL_TERRAIN_HILLS] = { AT (HILL, 0.12f, 0.03f, 0.48f), AT (HILL, -0.1f, 0.26f, 0.54f) },
  [WW_CELL_TERRAIN_WOODED_HILLS] = { AT (HILL, -0.1f, 0.04f, 0.52f), AT (TREE, 0.27f, 0.11f, 0.19f),
                                     AT (HILL, 0.1f, 0.34f, 0.42f),
                                     AT (TREE, -0.19f, 0.34f, 0.19f) },
  [WW_CELL_TERRAIN_PLATEAU] = { AT (MESA, 0, 0.16f, 0.72f) },
  [WW_CELL_TERRAIN_MOUNTAINS] = { AT (MOUNTAIN, 0.2f, 0.15f, 0.44f),
                                  AT (MOUNTAIN, -0.06f, 0.28f, 0.66f) },
  [WW_CELL_TERRAIN_WOODED_MOUNTAINS] = { AT (MOUNTAIN, 0, 0.21f, 0.62f),
                                         AT (CONIFER, -0.22f, 0.34f, 0.16f),
                                         AT (CONIFER, 0.21f, 0.36f, 0.16f) },
  [WW_CELL_TERRAIN_VOLCANO] = { AT (VOLCANO, 0, 0.29f, 0.68f) },
  [WW_CELL_TERRAIN_DESERT] = { AT (DUNE, 0.1f, -0.02f, 0.44f), AT (DUNE, -0.09f, 0.23f, 0.48f) },
  [WW_CELL_TERRAIN_BARRENS] = { AT (STONES, -0.14f, 0.04f, 0.26f),
                                AT (STONES, 0.13f, 0.25f, 0.26f) },
  [WW_CELL_TERRAIN_TUNDRA] = { AT (STONES, 0.13f, 0.02f, 0.18f),
                               AT (HEATHER, -0.1f, 0.22f, 0.22f) },
  [WW_CELL_TERRAIN_ICE] = { AT (CREVASSE, -0.08f, 0.02f, 0.4f), AT (CREVASSE, 0.09f, 0.23f, 0.4f) },
};

static WwColor
choose_own_color (const WwStyle *style, const WwMap *map, WwCellLand land)
{
  if (!ww_cell_terrain_is_water (land.terrain))
    return ww_style_settings_get_biome (map->style, land.biome);
  if (land.terrain == WW_CELL_TERRAIN_LAKE || map->style->sea_color == WW_COLOR_AUTO)
    return WW_COLOR_AUTO;
  return land.terrain == WW_CELL_TERRAIN_OPEN_SEA ? style->shelf : style->shallows;
}

WwColor
ww_cell_get_color (const WwStyle *style, const WwMap *map, WwCellLand land)
{
  g_return_val_if_fail (ww_cell_land_is_known (land), 0);

  WwColor own = choose_own_color (style, map, land);

  if (style->is_two_tone)
    return style->paper;
  if (own != WW_COLOR_AUTO)
    return own;
  return ww_color_lerp (style->paper, ww_cell_terrains[land.terrain].color,
                        ww_max (style->wash, LEAST_WASH));
}

static WwCellSymbol
fill_slot (WwSymbolSet *set, WwCellLand land, Slot slot, guint32 seed)
{
  if (slot.kind == WW_SYMBOL_TREE)
    slot.kind = ww_biome_symbols[land.biome].kind;
  /* A conifer is taller than the other trees. */
  if (slot.kind == WW_SYMBOL_CONIFER)
    slot.size *= 0.9f;
  return (WwCellSymbol){ ww_symbol_set_get_terrain (set, slot.kind, seed)->drawing, slot.foot,
                         slot.size };
}

int
ww_cell_list_symbols (WwSymbolSet *set, WwCellLand land, guint32 seed,
                      WwCellSymbol symbols[WW_MOST_CELL_SYMBOLS])
{
  g_return_val_if_fail (set != NULL && ww_cell_land_is_known (land), 0);

  const Slot *group = groups[land.terrain];
  int count = 0;

  /* Where there is colour, that is enough to tell water by. */
  if (ww_cell_terrain_is_water (land.terrain) && !ww_symbol_set_get_style (set)->is_two_tone)
    return 0;
  for (; count < WW_MOST_CELL_SYMBOLS && group[count].kind != WW_SYMBOL_NONE; count++)
    symbols[count] = fill_slot (set, land, group[count], ww_hash (seed, count));
  return count;
}

gboolean
ww_cell_get_side_symbol (WwSymbolSet *set, WwCellLand land, gboolean is_right, WwCellSymbol *symbol)
{
  g_return_val_if_fail (set != NULL && ww_cell_land_is_known (land), FALSE);

  WwCellSymbol all[WW_MOST_CELL_SYMBOLS];
  int count = ww_cell_list_symbols (set, land, is_right, all);

  if (count == 0)
    return FALSE;
  *symbol = all[is_right ? count - 1 : 0];
  symbol->size = ww_min (0.72f * symbol->size, SIDE_SIZE);
  symbol->foot = (WwPoint){ is_right ? SIDE_OFFSET : -SIDE_OFFSET,
                            -symbol->size * ww_rect_centre (symbol->drawing->bounds).y };
  return TRUE;
}
