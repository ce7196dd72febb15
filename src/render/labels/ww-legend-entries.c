#include "render/labels/ww-legend-entries.h"

#include <glib/gi18n.h>

#include "model/ww-area-colors.h"
#include "model/ww-asset.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"
#include "render/layers/ww-chart-layer.h"
#include "render/layers/ww-contours.h"
#include "render/layers/ww-lines.h"
#include "render/layers/ww-regions-and-sites.h"
#include "render/layers/ww-shape-layer.h"
#include "render/plan/ww-plan-layer.h"
#include "render/style/ww-cell-symbols.h"

#define TALLEST_SIGN 17.f /* points */
#define SITE_RADIUS 4.5f  /* points */
#define MOST_OF_A_KIND 16 /* symbols of the user's choice, or journeys */
#define MOST_NUMBERS 40
#define LONGEST_NAME 26 /* characters */

typedef struct {
  const WwScene *scene;
  const WwMap *map;
  const WwStyle *style;
  float zoom;
  GArray *entries;
} Listing;

static void
entry_clear (gpointer entry)
{
  ww_drawing_free (((WwLegendEntry *) entry)->sign);
  g_free (((WwLegendEntry *) entry)->text);
}

static gboolean
shows (const Listing *ctx, WwLayer layer)
{
  return ww_view_shows (ctx->map->view, layer);
}

static WwDrawing *
add_entry (const Listing *ctx, const char *text)
{
  WwLegendEntry entry = { ww_drawing_new (), g_strdup (text) };

  g_array_append_val (ctx->entries, entry);
  return entry.sign;
}

static WwDrawing *
add_swatch (const Listing *ctx, const char *text, WwColor color)
{
  WwDrawing *sign = add_entry (ctx, text);
  WwRect box = { -WW_LEGEND_SIGN_WIDTH / 2, -4.75f, WW_LEGEND_SIGN_WIDTH / 2, 4.75f };

  ww_drawing_add_rect (sign, box, (WwInk){ color, 1 }, 0);
  ww_drawing_add_rect (sign, box, (WwInk){ ctx->style->ink, 0.5f }, 0.5f);
  return sign;
}

static void
add_symbol (const Listing *ctx, const char *text, WwTerrainSymbolKind kind)
{
  if (kind == WW_SYMBOL_NONE)
    return;

  const WwDrawing *symbol = ww_symbol_set_get_terrain (ctx->scene->symbols, kind, 0)->drawing;
  float size =
      ww_min (kind == WW_SYMBOL_GRASS ? 8 : 16, 11 / (symbol->bounds.y1 - symbol->bounds.y0));

  ww_drawing_add (add_entry (ctx, text), symbol,
                  (WwPoint){ 0, -size * ww_rect_centre (symbol->bounds).y }, size);
}

static void
add_pen (const Listing *ctx, const char *text, const WwPen *pen, gboolean at_sea)
{
  WwDrawing *sign = at_sea ? add_swatch (ctx, text, ctx->style->shelf) : add_entry (ctx, text);
  g_autoptr (WwPath) path = ww_path_new ();
  float end = WW_LEGEND_SIGN_WIDTH / 2 - 1;
  /* A bold pattern is made smaller, so that it has room to repeat. */
  float scale = pen->gap > 0 ? ww_min (2 * end / (2 * pen->dash + pen->gap), 1) : 1;
  float dash = pen->gap > 0 ? scale * pen->dash : WW_LEGEND_SIGN_WIDTH, gap = scale * pen->gap;

  for (int i = 0; (float) i * (dash + gap) < 2 * end; i++) {
    float x = (float) i * (dash + gap) - end;

    ww_path_add_figure (path, (WwPoint[]){ { x, 0 }, { ww_min (x + dash, end), 0 } }, 2, FALSE);
  }
  if (pen == &ctx->style->borders[WW_AREA_LOOK_STATE])
    ww_drawing_stroke (sign, path, ctx->style->nation_glow.ink, ctx->style->nation_glow.width);
  ww_drawing_stroke (sign, path, (WwInk){ pen->ink.color, 1 }, 1.15f * scale * pen->width);
}

/* A bit for each class that some land has. */
static guint32
find_classes (const WwTerrain *terrain, const guint8 *column)
{
  guint32 found = 0;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    found |= (guint32) ww_terrain_is_land (terrain, cell) << column[cell];
  return found;
}

static void
list_classes (const Listing *ctx, const WwTerrain *terrain)
{
  guint32 landforms = find_classes (terrain, terrain->cells.landform),
          biomes = find_classes (terrain, terrain->cells.biome);
  gboolean has_symbols = ww_scene_has_terrain_symbols (ctx->scene), open_land = FALSE,
           desert = FALSE;
  gboolean covered = ww_view_get_ramp (ctx->map->view) != NULL ||
                     (!has_symbols && ww_view_find_filled_areas (ctx->map->view) != WW_N_TABLES);

  for (int landform = 0; landform < WW_N_LANDFORMS; landform++) {
    if (landforms & 1u << landform && shows (ctx, WW_LAYER_LANDFORM) && !covered)
      add_swatch (ctx, ww_choices_label (&ww_landform_choices, landform),
                  ww_landforms[landform].color);
    else if (landforms & 1u << landform && has_symbols && shows (ctx, WW_LAYER_RELIEF))
      add_symbol (ctx, ww_choices_label (&ww_landform_choices, landform),
                  ww_landform_symbols[landform].kind);
  }
  for (int biome = 0; biome < WW_N_BIOMES && ww_view_is_natural (ctx->map->view) && !covered;
       biome++) {
    const char *label = ww_choices_label (&ww_biome_choices, biome);
    WwTerrainSymbolKind kind = ww_biome_symbols[biome].kind;

    if (!(biomes & 1u << biome))
      continue;
    if (!ctx->style->has_symbols)
      add_swatch (ctx, label, ctx->style->biomes[biome]);
    else if (has_symbols && kind != WW_SYMBOL_GRASS && kind != WW_SYMBOL_DUNE)
      add_symbol (ctx, label, kind);
    /* Several biomes share each of these. */
    open_land |= has_symbols && kind == WW_SYMBOL_GRASS;
    desert |= has_symbols && kind == WW_SYMBOL_DUNE;
  }
  if (open_land)
    add_symbol (ctx, _ ("Open Land"), WW_SYMBOL_GRASS);
  if (desert)
    add_symbol (ctx, _ ("Desert"), WW_SYMBOL_DUNE);
}

static void
add_cell (const Listing *ctx, WwCellLand land)
{
  WwDrawing *sign = add_entry (ctx, ww_choices_label (&ww_cell_terrain_choices, land.terrain));
  WwRect box = ww_rect_around ((WwPoint){ 0, 0 }, WW_LEGEND_SIGN_WIDTH / 2);
  WwCellSymbol symbols[WW_MOST_CELL_SYMBOLS];
  int count = ww_cell_list_symbols (ctx->scene->symbols, land, 0, symbols);
  float width = 1.12f * WW_LEGEND_SIGN_WIDTH;

  ww_drawing_add_rect (sign, box, (WwInk){ ww_cell_get_color (ctx->style, ctx->map, land), 1 }, 0);
  ww_drawing_add_rect (sign, box, (WwInk){ ctx->style->ink, 0.5f }, 0.5f);
  for (int i = 0; i < count; i++)
    ww_drawing_add (sign, symbols[i].drawing,
                    (WwPoint){ width * symbols[i].foot.x, width * (symbols[i].foot.y - 0.05f) },
                    width * symbols[i].size);
}

static void
list_cell_terrains (const Listing *ctx)
{
  WwCellLand samples[WW_N_CELL_TERRAINS];
  guint32 found = 0;

  for (int number = 1; number <= ww_grid_count (ctx->scene->grid); number++) {
    WwCellLand land =
        ww_hex_crawl_get_land (ctx->scene->hex_crawl, &(WwGridCell){ .number = number });

    if (ww_cell_land_is_known (land)) {
      samples[land.terrain] = land;
      found |= 1u << land.terrain;
    }
  }
  for (WwCellTerrain terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++)
    if (found & 1u << terrain)
      add_cell (ctx, samples[terrain]);
}

/* The caller frees it. */
static char *
shorten (const char *name)
{
  g_autofree char *line = ww_text_for_label (name, FALSE);

  if (g_utf8_strlen (line, -1) <= LONGEST_NAME)
    return g_steal_pointer (&line);
  *g_utf8_offset_to_pointer (line, LONGEST_NAME - 1) = '\0';
  return g_strconcat (g_strchomp (line), "…", NULL);
}

/* For tints whose names are not on the map. */
static void
list_areas (const Listing *ctx, WwTableKind kind)
{
  const WwTable *table = ctx->map->tables[kind];

  for (int row = 0; row < ww_table_count (table) && ww_table_count (table) <= WW_MOST_IN_LEGEND;
       row++) {
    const WwEntity *area = ww_table_at (table, row);
    g_autofree char *name = area->name != NULL ? shorten (area->name) : NULL;

    if (name != NULL)
      add_swatch (ctx, name, ww_linework_get_colors (ctx->scene->linework, kind)[row]);
  }
}

static void
add_site (const Listing *ctx, gboolean known)
{
  ww_drawing_add (add_entry (ctx, known ? _ ("Site") : _ ("Unknown Site")),
                  ww_symbol_set_get_site (ctx->scene->symbols, SITE_RADIUS, known),
                  (WwPoint){ 0, 0 }, 1);
}

static void
list_regions (const Listing *ctx)
{
  WwRect box = { -WW_LEGEND_SIGN_WIDTH / 2, -6, WW_LEGEND_SIGN_WIDTH / 2, 6 };
  guint found = 0;

  for (int row = 0; row < ww_table_count (ctx->map->regions); row++) {
    const WwRegion *region = ww_table_at (ctx->map->regions, row);

    found |= (guint) !region->unplaced << !!region->known;
  }
  for (int known = TRUE; known >= FALSE; known--) {
    g_autoptr (WwDrawing) sample =
        found & 1u << known ? ww_chart_sample_draw (ctx->style, box, known) : NULL;

    if (sample != NULL)
      ww_drawing_add (add_entry (ctx, known ? _ ("Region") : _ ("Unknown Region")), sample,
                      (WwPoint){ 0, 0 }, 1);
  }
}

/* A drawing is shrunk to fit. */
static void
add_marker (const Listing *ctx, const char *text, WwLocationKind kind, const char *symbol,
            gboolean known)
{
  const WwDrawing *marker =
      ww_symbol_set_get_marker (ctx->scene->symbols, kind, symbol, known).drawing;
  WwRect bounds = marker->bounds;
  float size = ww_min (ww_min (WW_LEGEND_SIGN_WIDTH / (bounds.x1 - bounds.x0),
                               TALLEST_SIGN / (bounds.y1 - bounds.y0)),
                       1);

  ww_drawing_add (add_entry (ctx, text), marker, (WwPoint){ 0, -size * ww_rect_centre (bounds).y },
                  size);
}

static void
list_own_symbols (const Listing *ctx)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  for (int row = 0;
       row < ww_table_count (ctx->map->locations) && g_hash_table_size (listed) < MOST_OF_A_KIND;
       row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);

    if (location->unplaced || location->symbol == NULL || location->number > 0 ||
        !ww_entity_is_authored (WW_TABLE_LOCATIONS, location) ||
        !g_hash_table_add (listed, location->symbol))
      continue;

    g_autofree char *name = shorten (ww_map_name_symbol (ctx->map, location->symbol));

    add_marker (ctx, name, WW_LOCATION_PLACE, location->symbol, TRUE);
  }
}

static void
list_locations (const Listing *ctx)
{
  guint32 found = 0, sites = 0;
  gboolean any_unknown = FALSE;

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);

    if (location->unplaced || location->number > 0)
      continue;
    found |= (guint32) (location->symbol == NULL) << location->kind;
    any_unknown |= !location->known && location->kind != WW_LOCATION_SITE &&
                   location->kind != WW_LOCATION_LABEL;
    sites |= (guint32) (location->kind == WW_LOCATION_SITE) << !!location->known;
  }
  for (int kind = 0; kind < WW_LOCATION_OBJECT; kind++)
    if (found & 1u << kind && kind != WW_LOCATION_SITE && kind != WW_LOCATION_LABEL &&
        (ctx->scene->tile_scene == NULL || ww_location_kind_get_terrain (kind) == WW_NONE))
      add_marker (ctx, ww_choices_label (&ww_location_choices, kind), kind,
                  ctx->scene->hex_crawl != NULL ? ww_marker_get_drawing (kind) : NULL, TRUE);
  list_own_symbols (ctx);
  if (any_unknown && ctx->scene->tile_scene == NULL)
    add_marker (ctx, _ ("Unknown to the Players"), WW_LOCATION_TOWN, NULL, FALSE);
  for (int known = TRUE; known >= FALSE; known--)
    if (sites & 1u << known)
      add_site (ctx, known);
}

/* The key of a plan. A long one is left to the exports that have a key of their own. */
static void
list_numbers (const Listing *ctx)
{
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (ctx->map);

  for (guint i = 0; i < numbered->len && numbered->len <= MOST_NUMBERS; i++) {
    const WwLocation *location = numbered->pdata[i];
    g_autofree char *name = location->entity.name != NULL ? shorten (location->entity.name) : NULL;

    if (name != NULL && location->symbol != NULL)
      add_marker (ctx, name, WW_LOCATION_PLACE, location->symbol, location->known);
    else if (name != NULL)
      ww_drawing_add (add_entry (ctx, name),
                      ww_symbol_set_get_number (ctx->scene->symbols, location->number,
                                                ww_map_has_rooms (ctx->map), location->known)
                          .drawing,
                      (WwPoint){ 0, 0 }, 0.82f);
  }
}

static void
list_doors (const Listing *ctx)
{
  const GArray *doorways =
      ww_structures_get_floors (ww_linework_get_structures (ctx->scene->linework))->doorways;
  guint32 found = 0;

  for (guint i = 0; i < doorways->len; i++)
    found |= 1u << g_array_index (doorways, WwDoorway, i).shape->door;
  for (int kind = 0; kind < WW_DOOR_ARCH; kind++) {
    g_autoptr (WwDrawing) sign =
        found & 1u << kind ? ww_door_sign_draw (ctx->style, kind, WW_LEGEND_SIGN_WIDTH - 2) : NULL;

    if (sign != NULL)
      ww_drawing_add (add_entry (ctx, ww_choices_label (&ww_door_choices, kind)), sign,
                      (WwPoint){ 0, 0 }, 1);
  }
}

/* Zones carry their names, but a journey's may find no room along it. */
static void
list_journeys (const Listing *ctx)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  /* The fog may have cut one into several. */
  for (int row = 0;
       row < ww_table_count (ctx->map->shapes) && g_hash_table_size (listed) < MOST_OF_A_KIND;
       row++) {
    const WwShape *shape = ww_table_at (ctx->map->shapes, row);

    if (shape->kind != WW_SHAPE_JOURNEY || shape->entity.name == NULL ||
        !g_hash_table_add (listed, shape->entity.name))
      continue;

    g_autofree char *name = shorten (shape->entity.name);
    WwPen pen = ww_shape_get_pen (shape, ctx->style);

    add_pen (ctx, name, &pen, FALSE);
  }
}

static void
list_roads (const Listing *ctx)
{
  gboolean roomy = ww_tracks_have_room (ctx->map, ctx->zoom);
  guint32 found[2] = { 0 }; /* generated kinds, and the user's own */

  for (int row = 0; row < ww_table_count (ctx->map->roads); row++) {
    const WwRoad *road = ww_table_at (ctx->map->roads, row);

    if (roomy || ww_road_always_shows (road))
      found[road->entity.authored != FALSE] |= 1u << road->kind;
  }
  for (int kind = 0; kind < WW_N_ROAD_KINDS; kind++) {
    for (int is_own = FALSE; is_own <= TRUE; is_own++) {
      WwPen pen = ww_scene_get_road_pen (ctx->scene, kind, is_own);

      if (found[is_own] & 1u << kind)
        add_pen (ctx, ww_choices_label (&ww_road_choices, kind), &pen, kind == WW_ROAD_SEA_LANE);
    }
  }
}

/* Lands that have an island each have none. */
static gboolean
has_borders (const Listing *ctx, WwTableKind kind)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  const int *owners = terrain->cells.all[ww_table_get_column (kind)];

  for (int cell = 0; ww_table_count (ctx->map->tables[kind]) > 0 && cell < terrain->mesh->n_cells;
       cell++)
    if (ww_terrain_is_land (terrain, cell))
      WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
        if (owners[side->cell] != owners[cell] && ww_terrain_is_land (terrain, side->cell))
          return TRUE;
  return FALSE;
}

static void
list_lines (const Listing *ctx)
{
  const WwPen river = { .ink = ctx->style->river.ink, .width = 1.3f };

  WW_FOR_EACH_AREA_KIND (kind) {
    const WwAreaKind *area = ww_table_get_area_kind (kind);

    if (shows (ctx, area->borders_layer) && has_borders (ctx, kind))
      add_pen (ctx, _ (area->border_label), &ctx->style->borders[area->look], FALSE);
  }
  if (shows (ctx, WW_LAYER_MARITIME_ZONES) && ww_table_count (ctx->map->nations) > 0)
    add_pen (ctx, _ ("Territorial Waters"), &ctx->style->territory_border, TRUE);
  if (shows (ctx, WW_LAYER_RIVERS) && ww_linework_get_rivers (ctx->scene->linework)->len > 0)
    add_pen (ctx, _ ("River"), &river, FALSE);
  if (shows (ctx, WW_LAYER_CONTOURS)) {
    g_autofree char *interval = ww_units_format (ctx->map->view->units, WW_QUANTITY_HEIGHT,
                                                 ww_contours_get_interval (ctx->scene, ctx->zoom));
    g_autofree char *text = g_strdup_printf (_ ("Contours Every %s"), interval);

    add_pen (ctx, text, &ctx->style->index_contour, FALSE);
  }
}

static void
list_all (const Listing *ctx)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);

  if (terrain != NULL) {
    if (ctx->scene->hex_crawl != NULL)
      list_cell_terrains (ctx);
    else
      list_classes (ctx, terrain);
    WW_FOR_EACH_AREA_KIND (kind) {
      const WwAreaKind *area = ww_table_get_area_kind (kind);

      if (shows (ctx, area->fill_layer) &&
          (!shows (ctx, area->labels_layer) || ctx->style->is_two_tone))
        list_areas (ctx, kind);
    }
  }
  if (ww_map_is_chart (ctx->map) && shows (ctx, WW_LAYER_REGIONS))
    list_regions (ctx);
  if (shows (ctx, WW_LAYER_LOCATIONS)) {
    list_numbers (ctx);
    list_locations (ctx);
  }
  if (terrain != NULL)
    list_lines (ctx);
  if (shows (ctx, WW_LAYER_ROADS))
    list_roads (ctx);
  if (shows (ctx, WW_LAYER_SHAPES)) {
    list_doors (ctx);
    list_journeys (ctx);
  }
}

GArray *
ww_list_legend_entries (const WwScene *scene, float zoom)
{
  g_return_val_if_fail (scene != NULL, NULL);

  GArray *entries = g_array_new (FALSE, FALSE, sizeof (WwLegendEntry));

  g_array_set_clear_func (entries, entry_clear);
  list_all (&(Listing){
      .scene = scene, .map = scene->map, .style = scene->style, .zoom = zoom, .entries = entries });
  return entries;
}
