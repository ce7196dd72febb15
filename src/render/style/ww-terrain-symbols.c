#include "render/style/ww-terrain-symbols.h"

#include "render/style/ww-sketch.h"

const WwSymbolCover ww_landform_symbols[WW_N_LANDFORMS] = {
  [WW_LANDFORM_HILLS] = { .kind = WW_SYMBOL_HILL, .chance = 0.46f, .size = 15 },
  [WW_LANDFORM_MOUNTAIN] = { .kind = WW_SYMBOL_MOUNTAIN, .chance = 1, .size = 20 },
  [WW_LANDFORM_PLATEAU] = { .kind = WW_SYMBOL_MESA, .chance = 0.2f, .size = 16 },
  [WW_LANDFORM_VOLCANIC_FIELD] = { .kind = WW_SYMBOL_VOLCANO, .chance = 0.45f, .size = 19 },
};

const WwSymbolCover ww_biome_symbols[WW_N_BIOMES] = {
  [WW_BIOME_TUNDRA] = { .kind = WW_SYMBOL_GRASS, .chance = 0.04f, .size = 4.2f },
  [WW_BIOME_BOREAL_FOREST] = { .kind = WW_SYMBOL_CONIFER, .chance = 0.95f, .size = 6.6f },
  [WW_BIOME_TEMPERATE_FOREST] = { .kind = WW_SYMBOL_BROADLEAF, .chance = 0.95f, .size = 7.2f },
  [WW_BIOME_TROPICAL_FOREST] = { .kind = WW_SYMBOL_PALM, .chance = 0.95f, .size = 7.6f },
  [WW_BIOME_GRASSLAND] = { .kind = WW_SYMBOL_GRASS, .chance = 0.09f, .size = 5 },
  [WW_BIOME_SAVANNA] = { .kind = WW_SYMBOL_ACACIA, .chance = 0.05f, .size = 6.8f },
  [WW_BIOME_STEPPE] = { .kind = WW_SYMBOL_GRASS, .chance = 0.07f, .size = 4.6f },
  [WW_BIOME_DESERT_HOT] = { .kind = WW_SYMBOL_DUNE, .chance = 0.11f, .size = 13 },
  [WW_BIOME_DESERT_COLD] = { .kind = WW_SYMBOL_DUNE, .chance = 0.05f, .size = 11 },
  [WW_BIOME_WETLAND] = { .kind = WW_SYMBOL_MARSH, .chance = 0.36f, .size = 9.5f },
  [WW_BIOME_MONTANE_SHRUB] = { .kind = WW_SYMBOL_GRASS, .chance = 0.05f, .size = 4.6f },
  [WW_BIOME_MOOR] = { .kind = WW_SYMBOL_GRASS, .chance = 0.16f, .size = 4.6f },
};

static void
find_bands (WwTerrainSymbol *symbol)
{
  const WwDrawing *drawing = symbol->drawing;
  float per_band = WW_N_SYMBOL_BANDS / (drawing->bounds.y1 - drawing->bounds.y0 + 1e-3f);

  for (int band = 0; band < WW_N_SYMBOL_BANDS; band++)
    symbol->bands[band] = WW_RECT_EMPTY;
  for (guint m = 0; m < drawing->commands->len; m++) {
    const WwDrawCommand *command = &g_array_index (drawing->commands, WwDrawCommand, m);
    const WwPoint *points = (const WwPoint *) command->path->points->data;

    for (int figure = 0, i = 0; figure < (int) command->path->ends->len; figure++) {
      for (i++; i < g_array_index (command->path->ends, int, figure); i++) {
        for (int k = 0; k <= 16; k++) {
          WwPoint p = ww_point_lerp (points[i - 1], points[i], (float) k / 16);
          WwRect *band = &symbol->bands[(int) ww_max ((p.y - drawing->bounds.y0) * per_band, 0)];

          *band = ww_rect_union (*band, ww_rect_around (p, command->width / 2 + 0.01f));
        }
      }
    }
  }
}

static void
symbol_clear (gpointer symbol)
{
  g_clear_pointer (&((WwTerrainSymbol *) symbol)->drawing, ww_drawing_free);
}

static WwSketchFunc
choose_sketch (const WwStyle *style, WwTerrainSymbolKind kind)
{
  if ((style->is_two_tone || style->medium == WW_MEDIUM_WASHES) && ww_pen_sketches[kind] != NULL)
    return ww_pen_sketches[kind];
  return ww_toned_sketches[kind];
}

GArray *
ww_terrain_symbols_create (const WwStyle *style)
{
  GArray *all = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (WwTerrainSymbol)),
                                  WW_N_SYMBOL_KINDS * WW_N_SYMBOL_VARIANTS);
  WwTerrainSymbol *symbols = &g_array_index (all, WwTerrainSymbol, 0);
  g_autoptr (WwPath) path = ww_path_new ();
  WwSketch sketch = { .path = path, .random = ww_random_new ("", "sketches"), .style = style };

  for (int i = WW_N_SYMBOL_VARIANTS; i < WW_N_SYMBOL_KINDS * WW_N_SYMBOL_VARIANTS; i++) {
    symbols[i].drawing = sketch.drawing = ww_drawing_new ();
    choose_sketch (style, i / WW_N_SYMBOL_VARIANTS) (&sketch);
    find_bands (&symbols[i]);
  }
  g_array_set_clear_func (all, symbol_clear);
  return all;
}
