#include "edit/ww-commands.h"

#include "edit/ww-owners.h"
#include "edit/ww-places.h"
#include "edit/ww-tile-edits.h"
#include "generate/ww-naming.h"
#include "generate/ww-palette.h"
#include "simulate/ww-nature.h"
#include "simulate/ww-survey.h"

#define PLACE_RADIUS 3.f  /* km */
#define SITE_RADIUS 0.03f /* of a region's side */
#define LABEL_RADIUS 18.f /* km */

static gpointer
add_entity (WwMap *map, WwTableKind kind)
{
  return ww_table_count (map->tables[kind]) < WW_MAX_ENTITIES
             ? ww_table_add (ww_map_edit_table (map, kind))
             : NULL;
}

int
ww_edit_add_area (WwMap *map, WwTableKind kind)
{
  const WwEntity *area = add_entity (map, kind);
  int id = area != NULL ? area->id : WW_NONE;

  if (id != WW_NONE) {
    ww_name_again (map, kind, id);
    if (kind != WW_TABLE_PROVINCES && ww_map_get_terrain (map) != NULL)
      ww_color_areas (map, kind, id);
  }
  return id;
}

/* Drowned cells count too, or they would remember an owner that is gone. */
static GArray *
find_cells_of (const WwMap *map, WwTableKind kind, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++)
    if (((const int *) terrain->cells.all[ww_table_get_column (kind)])[cell] == id)
      g_array_append_val (cells, cell);
  return cells;
}

static void
demote_capital (WwMap *map, int nation)
{
  int capital = ((const WwArea *) ww_table_find (map->nations, nation))->capital;
  const WwLocation *location = ww_table_find (map->locations, capital);

  if (location != NULL && location->kind == WW_LOCATION_CAPITAL)
    ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, capital))->kind = WW_LOCATION_CITY;
}

static void
hand_over_nation (WwMap *map, int from, int into)
{
  g_autoptr (GArray) cells = find_cells_of (map, WW_TABLE_NATIONS, from);

  demote_capital (map, from);
  for (int row = ww_table_count (map->provinces) - 1; row >= 0; row--) {
    const WwArea *province = ww_table_at (map->provinces, row);

    if (province->nation == from && into != WW_NONE)
      ((WwArea *) ww_map_edit_entity (map, WW_TABLE_PROVINCES, province->entity.id))->nation = into;
    else if (province->nation == from)
      ww_edit_remove (map, WW_TABLE_PROVINCES, province->entity.id);
  }
  for (guint i = 0; i < cells->len; i++)
    ((int *) ww_map_edit_column (map, WW_COLUMN_NATION))[g_array_index (cells, int, i)] = into;
}

void
ww_edit_merge_areas (WwMap *map, WwTableKind kind, int from, int into)
{
  if (from == into || ww_table_find (map->tables[kind], from) == NULL ||
      (into != WW_NONE && ww_table_find (map->tables[kind], into) == NULL))
    return;
  if (kind == WW_TABLE_NATIONS) {
    hand_over_nation (map, from, into);
  } else {
    g_autoptr (GArray) cells = find_cells_of (map, kind, from);

    ww_owners_assign (map, kind, into, cells);
  }
  ww_table_remove (ww_map_edit_table (map, kind), from);
}

static void
vacate_capital (WwMap *map, int location)
{
  for (int row = 0; row < ww_table_count (map->nations); row++)
    if (((const WwArea *) ww_table_at (map->nations, row))->capital == location)
      ((WwArea *) ww_map_edit_entity (map, WW_TABLE_NATIONS, ww_table_id_at (map->nations, row)))
          ->capital = WW_NONE;
}

gboolean
ww_edit_make_capital (WwMap *map, int location)
{
  const WwLocation *found = ww_table_find (map->locations, location);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int nation = found != NULL && terrain != NULL
                   ? ww_map_get_owner (map, WW_TABLE_NATIONS,
                                       ww_mesh_find_cell (terrain->mesh, ww_location_point (found)))
                   : WW_NONE;

  if (nation == WW_NONE)
    return FALSE;
  vacate_capital (map, location);
  demote_capital (map, nation);
  ((WwArea *) ww_map_edit_entity (map, WW_TABLE_NATIONS, nation))->capital = location;

  WwLocation *capital = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location);

  capital->harbor = ww_location_has_harbor (capital);
  capital->kind = WW_LOCATION_CAPITAL;
  return TRUE;
}

static double
tidy (float value)
{
  return rint (value * 100.) / 100;
}

static WwPoint
keep_on_map (const WwMap *map, WwPoint p)
{
  WwRect bounds = ww_map_get_bounds (map);

  return (WwPoint){ (float) tidy (ww_clamp (p.x, 0, bounds.x1)),
                    (float) tidy (ww_clamp (p.y, 0, bounds.y1)) };
}

static void
set_position (WwMap *map, WwLocation *location, WwPoint to)
{
  to = keep_on_map (map, to);
  if (ww_map_get_tiles (map) != NULL)
    to = ww_tile_to_point (
        ww_point_to_tile ((WwPoint){ ww_min (to.x, (float) map->info->width - 1),
                                     ww_min (to.y, (float) map->info->height - 1) }));

  int region = ww_map_find_region (map, to, location->region);

  /* On a chart, one that strays from all regions still belongs to its own. */
  if (region != WW_NONE || location->unplaced || map->ground.kind != WW_GROUND_BLANK)
    location->region = region;
  location->x = tidy (to.x);
  location->y = tidy (to.y);
  location->unplaced = FALSE;
}

void
ww_edit_move_location (WwMap *map, int id, WwPoint to)
{
  if (ww_table_find (map->locations, id) == NULL)
    return;

  g_autoptr (WwLocation) before = ww_record_ref (ww_table_find (map->locations, id));
  WwLocation *location = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id);

  set_position (map, location, to);
  ww_edit_follow_location (map, before, location);
}

void
ww_edit_move_label (WwMap *map, WwTableKind kind, int id, const WwPoint *to)
{
  if (ww_table_find (map->tables[kind], id) == NULL)
    return;

  WwEntity *entity = ww_map_edit_entity (map, kind, id);
  WwPoint at = to == NULL                   ? (WwPoint){ 0, 0 }
               : kind == WW_TABLE_LOCATIONS ? *to
                                            : keep_on_map (map, *to);

  entity->label_moved = to != NULL;
  entity->label_x = tidy (at.x);
  entity->label_y = tidy (at.y);
}

int
ww_edit_add_location (WwMap *map, WwLocationKind kind, WwPoint at)
{
  WwLocation *location = add_entity (map, WW_TABLE_LOCATIONS);

  if (location == NULL)
    return WW_NONE;

  int id = location->entity.id;

  location->kind = kind;
  location->radius =
      tidy ((kind == WW_LOCATION_LABEL ? LABEL_RADIUS : PLACE_RADIUS) *
            sqrtf ((float) (map->info->width * map->info->height) / WW_REFERENCE_AREA));
  if (kind == WW_LOCATION_SITE)
    location->radius = tidy (SITE_RADIUS * (float) map->chart->width);
  set_position (map, location, at);
  ww_edit_follow_location (map, NULL, location);
  ww_name_again (map, WW_TABLE_LOCATIONS, id);
  if (kind == WW_LOCATION_CAPITAL)
    ww_edit_make_capital (map, id);
  return id;
}

int
ww_edit_copy_location (WwMap *map, int id, WwPoint to)
{
  const WwLocation *original = ww_table_find (map->locations, id);

  if (original == NULL || ww_table_count (map->locations) >= WW_MAX_ENTITIES)
    return WW_NONE;

  WwLocation *copy = ww_record_copy (original);

  id = copy->entity.id = map->locations->next_id;
  if (copy->kind == WW_LOCATION_CAPITAL)
    copy->kind = WW_LOCATION_CITY;
  ww_table_put (ww_map_edit_table (map, WW_TABLE_LOCATIONS), copy);
  set_position (map, copy, to);
  if (ww_map_get_tiles (map) != NULL) {
    /* A game has one entrance to each interior, and one chest for each id. */
    copy->link = copy->source = WW_NONE;
    ww_set_text (&copy->imported, NULL);
    if (copy->kind == WW_LOCATION_CHEST)
      ww_set_text (&copy->key, NULL);
    ww_edit_follow_location (map, NULL, copy);
  }
  return id;
}

int
ww_edit_add_road (WwMap *map, WwRoadKind kind, const WwPoint *points, int count)
{
  WwRoad *road = count >= 2 ? add_entity (map, WW_TABLE_ROADS) : NULL;

  if (road == NULL)
    return WW_NONE;

  WwPoint *kept = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    kept[i] = keep_on_map (map, points[i]);
  road->kind = kind;
  road->points = g_bytes_new_take (kept, count * sizeof *kept);
  return road->entity.id;
}

void
ww_edit_set_field (WwMap *map, WwTableKind kind, const WwEntity *edited, const char *key)
{
  g_autoptr (WwEntity) before = ww_record_ref (ww_table_find (map->tables[kind], edited->id));
  gpointer after = ww_map_edit_entity (map, kind, edited->id);

  ww_field_copy (ww_schema_find (edited->record.schema, key), after, edited);
  if (kind != WW_TABLE_LOCATIONS || !g_str_equal (key, "kind"))
    return;
  ww_edit_follow_location (map, (const WwLocation *) before, after);
  /* A chunks file has other members for a record of another kind. */
  if (((const WwLocation *) before)->kind >= WW_LOCATION_PLACE ||
      ((const WwLocation *) after)->kind >= WW_LOCATION_PLACE)
    ww_set_text (&((WwLocation *) after)->imported, NULL);
  if (((const WwLocation *) edited)->kind == WW_LOCATION_CAPITAL)
    ww_edit_make_capital (map, edited->id);
  else
    vacate_capital (map, edited->id);
}

gboolean
ww_edit_may_remove (const WwMap *map, WwTableKind kind)
{
  return kind != WW_TABLE_RIVERS && kind != WW_TABLE_FEATURES &&
         (kind != WW_TABLE_REGIONS || ww_map_get_tiles (map) == NULL);
}

void
ww_edit_remove (WwMap *map, WwTableKind kind, int id)
{
  g_return_if_fail (ww_edit_may_remove (map, kind));

  if (kind <= WW_TABLE_ETHNICS) {
    ww_edit_merge_areas (map, kind, id, WW_NONE);
    return;
  }
  if (kind == WW_TABLE_REGIONS) {
    ww_edit_remove_region (map, id);
    return;
  }
  if (kind == WW_TABLE_LOCATIONS && id != WW_NONE) {
    vacate_capital (map, id);
    ww_edit_follow_location (map, ww_table_find (map->locations, id), NULL);
  }
  ww_table_remove (ww_map_edit_table (map, kind), id);
}

void
ww_edit_clear_paint (WwMap *map)
{
  g_autoptr (WwMap) painted = ww_map_new ();

  ww_map_take_terrain (painted, ww_terrain_copy (ww_map_get_terrain (map)));
  ww_terrain_restore_baseline (ww_map_edit_terrain (map));
  /* Land that was under water when the nations were drawn has no owners yet. */
  ww_owners_adopt_new_land (map, painted);
}

/* The same height above or below the sea, in the room that another sea level leaves. */
static float
rescale (float elevation, float from, float to)
{
  return elevation < from ? elevation / from * to
                          : ww_lerp (to, 1, (elevation - from) / (1 - from));
}

WwMap *
ww_edit_carry_paint (const WwMap *map, const WwMap *from)
{
  WwMap *result = ww_map_copy (map);
  const WwTerrain *old = ww_map_get_terrain (from);
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float *elevation = ww_map_edit_column (result, WW_COLUMN_ELEVATION);
  float *spring = ww_map_edit_column (result, WW_COLUMN_SPRING);
  guint8 *landform = ww_map_edit_column (result, WW_COLUMN_LANDFORM);
  guint8 *biome = ww_map_edit_column (result, WW_COLUMN_BIOME);
  guint8 *painted = ww_map_edit_column (result, WW_COLUMN_PAINTED_LANDFORM);
  guint8 *painted_biome = ww_map_edit_column (result, WW_COLUMN_PAINTED_BIOME);
  float old_sea = (float) from->thresholds->sea_level, sea = (float) map->thresholds->sea_level;
  WwPoint stretch = { old->mesh->width / mesh->width, old->mesh->height / mesh->height };

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int was = ww_mesh_find_cell (
        old->mesh, (WwPoint){ mesh->sites[cell].x * stretch.x, mesh->sites[cell].y * stretch.y });
    float moved = rescale (old->cells.elevation[was], old_sea, sea);

    painted[cell] = old->cells.painted_landform[was];
    painted_biome[cell] = old->cells.painted_biome[was];
    if (painted[cell] != WW_UNPAINTED) {
      elevation[cell] = moved;
      landform[cell] = painted[cell];
    } else if (old->cells.elevation[was] != old->baseline.elevation[was]) {
      /* Slopes and hand-moved ground lean towards what they were, as far as they were moved. */
      elevation[cell] = ww_lerp (
          elevation[cell], moved,
          ww_saturate (8 * fabsf (old->cells.elevation[was] - old->baseline.elevation[was])));
    }
    if (painted_biome[cell] != WW_UNPAINTED && !ww_landform_is_water (landform[cell]))
      biome[cell] = painted_biome[cell];
  }
  for (int was = 0; was < old->mesh->n_cells; was++)
    if (old->cells.spring[was] > 0)
      spring[ww_mesh_find_cell (mesh, (WwPoint){ old->mesh->sites[was].x / stretch.x,
                                                 old->mesh->sites[was].y / stretch.y })] =
          old->cells.spring[was];

  ww_nature_follow (result, map);
  ww_owners_adopt_new_land (result, map);
  ww_name_new_entities (result, map);
  return result;
}
