#include "model/ww-plan.h"

#include "model/ww-entity-fields.h"

#define TOWN_WIDTH 900 /* metres */
#define TOWN_HEIGHT 600
#define DUNGEON_COLUMNS 48
#define DUNGEON_ROWS 32
#define SQUARE_METRES 1.5
#define SQUARE_FEET 5

static const WwChoice kinds[] = {
  [WW_PLAN_TOWN] = { "town", N_ ("Town") },
  [WW_PLAN_DUNGEON] = { "dungeon", N_ ("Dungeon") },
  [WW_PLAN_CAVE] = { "cave", N_ ("Cave") },
  [WW_PLAN_RUIN] = { "ruin", N_ ("Ruin") },
};

static const WwChoice wishes[] = {
  [WW_WISH_AUTOMATIC] = { "auto", N_ ("Automatic") },
  [WW_WISH_YES] = { "yes", N_ ("Yes") },
  [WW_WISH_NO] = { "no", N_ ("No") },
};

const WwChoices ww_plan_choices = WW_CHOICES (kinds);
static const WwChoices wish_choices = WW_CHOICES (wishes);

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwPlan, kind, CHOICE), .label = N_ ("Kind"), .choices = &ww_plan_choices },
  { WW_PUBLIC_FIELD (WwPlan, floor, INT), .max = WW_MAX_MAPS, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwPlan, biome, CHOICE), .initial = WW_BIOME_PLAIN,
    .choices = &ww_biome_choices, .sparse = TRUE },
  { WW_FIELD (WwPlan, entrance_x, REAL), WW_POSITION, .sparse = TRUE },
  { WW_FIELD (WwPlan, entrance_y, REAL), WW_POSITION, .sparse = TRUE },
  { WW_FIELD (WwPlan, seed, TEXT), .sparse = TRUE },
  { WW_FIELD (WwPlan, roll, INT), .label = N_ ("Number of the Roll"), .max = WW_MOST_ROLLS,
    .sparse = TRUE },
  { WW_FIELD (WwPlan, houses, INT), .label = N_ ("Houses"), .min = WW_FEWEST_HOUSES,
    .max = WW_MOST_HOUSES, .step = 10, .sparse = TRUE },
  { WW_FIELD (WwPlan, walls, CHOICE), .label = N_ ("Walls"), .choices = &wish_choices,
    .sparse = TRUE },
  { WW_FIELD (WwPlan, castle, CHOICE), .label = N_ ("Castle"), .choices = &wish_choices,
    .sparse = TRUE },
  { WW_FIELD (WwPlan, river, CHOICE), .label = N_ ("River"), .choices = &wish_choices,
    .sparse = TRUE },
  { WW_FIELD (WwPlan, coast, CHOICE), .label = N_ ("Coast"), .choices = &wish_choices,
    .sparse = TRUE },
  { WW_FIELD (WwPlan, rooms, INT), .label = N_ ("Rooms on a Floor"), .initial = 14, .min = 3,
    .max = WW_MOST_ROOMS, .step = 1, .sparse = TRUE },
  { WW_FIELD (WwPlan, floors, INT), .label = N_ ("Floors"), .initial = 1, .min = 1,
    .max = WW_MOST_FLOORS, .step = 1, .sparse = TRUE },
  { WW_FIELD (WwPlan, centre_x, REAL), WW_POSITION, .sparse = TRUE },
  { WW_FIELD (WwPlan, centre_y, REAL), WW_POSITION, .sparse = TRUE },
};

const WwSchema ww_plan_schema = WW_SCHEMA (WwPlan, fields);

/* A dungeon's grid is its squares. A town's is off, and has squares of 50 m or 150 feet. */
static void
set_grid (WwMap *map, WwUnits units)
{
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  gboolean is_imperial = units == WW_UNITS_IMPERIAL;

  grid->type = WW_TILING_SQUARE;
  grid->unit = is_imperial ? WW_UNIT_FOOT : WW_UNIT_METRE;
  grid->numbers = WW_NUMBERS_NONE;
  grid->size = (is_imperial ? 150 : 50) * ww_map_get_unit (map, grid->unit);
  if (ww_map_has_rooms (map)) {
    grid->size = WW_PLAN_SQUARE;
    grid->line_width = 0.6;
    grid->line_opacity = 0.3;
  }
}

WwMap *
ww_map_new_plan (WwPlanKind kind, WwUnits units)
{
  g_return_val_if_fail (kind < WW_N_PLAN_KINDS, NULL);

  WwMap *map = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwView *view = ww_map_edit_part (map, WW_PART_VIEW);
  double square_km = units == WW_UNITS_IMPERIAL ? SQUARE_FEET * ww_length_units[WW_UNIT_FOOT].km
                                                : SQUARE_METRES * ww_length_units[WW_UNIT_METRE].km;

  map->ground.kind = WW_GROUND_PLAN;
  ((WwPlan *) ww_map_edit_part (map, WW_PART_PLAN))->kind = kind;
  info->width = kind == WW_PLAN_TOWN ? TOWN_WIDTH : DUNGEON_COLUMNS * WW_PLAN_SQUARE;
  info->height = kind == WW_PLAN_TOWN ? TOWN_HEIGHT : DUNGEON_ROWS * WW_PLAN_SQUARE;
  info->scale =
      kind == WW_PLAN_TOWN ? ww_length_units[WW_UNIT_METRE].km : square_km / WW_PLAN_SQUARE;
  view->units = units;
  view->layers = WW_LAYER (SHAPES) | WW_LAYER (STAMPS) | WW_LAYER (LOCATIONS) | WW_LAYER (LABELS) |
                 WW_LAYER (FOG) | WW_DECORATION_LAYERS |
                 (kind != WW_PLAN_TOWN ? WW_LAYER (GRID) : 0);
  set_grid (map, units);
  return map;
}

WwLengthUnit
ww_map_get_usual_unit (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, WW_UNIT_KM);

  if (map->view->units == WW_UNITS_IMPERIAL)
    return ww_map_is_plan (map) ? WW_UNIT_FOOT : WW_UNIT_MILE;
  return ww_map_is_plan (map) ? WW_UNIT_METRE : WW_UNIT_KM;
}

static gboolean
is_floor_below (const WwMap *map, const WwMap *above)
{
  return ww_map_has_rooms (map) && ww_map_has_rooms (above) &&
         map->info->parent == above->info->id && map->plan->floor == above->plan->floor + 1;
}

const WwMap *
ww_plan_find_floor_below (const WwSnapshot *snapshot, const WwMap *plan)
{
  g_return_val_if_fail (snapshot != NULL && plan != NULL, NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (is_floor_below (ww_snapshot_at (snapshot, i), plan))
      return ww_snapshot_at (snapshot, i);
  return NULL;
}

const WwMap *
ww_plan_find_top_floor (const WwSnapshot *snapshot, const WwMap *plan)
{
  g_return_val_if_fail (snapshot != NULL && plan != NULL, NULL);

  const WwMap *above;

  while ((above = ww_snapshot_find (snapshot, plan->info->parent)) != NULL &&
         is_floor_below (plan, above))
    plan = above;
  return plan;
}

const WwLocation *
ww_plan_find_place (const WwSnapshot *snapshot, const WwMap *plan)
{
  g_return_val_if_fail (snapshot != NULL && plan != NULL, NULL);

  const WwMap *parent = ww_snapshot_find (snapshot, plan->info->parent);

  for (int row = 0; parent != NULL && row < ww_table_count (parent->locations); row++) {
    const WwLocation *location = ww_table_at (parent->locations, row);

    if (location->link == plan->info->id && !location->unplaced)
      return location;
  }
  return NULL;
}

/* Like all names, it is English in every locale. */
char *
ww_plan_name_floor (const char *name, int floor)
{
  return name != NULL ? g_strdup_printf ("%s, Floor %d", name, floor + 1)
                      : g_strdup_printf ("Floor %d", floor + 1);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE ((*(const WwLocation *const *) a)->number,
                     (*(const WwLocation *const *) b)->number);
}

GPtrArray *
ww_map_list_numbered (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  GPtrArray *numbered = g_ptr_array_new ();

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->number > 0 && !location->unplaced)
      g_ptr_array_add (numbered, (gpointer) location);
  }
  g_ptr_array_sort (numbered, compare_numbers);
  return numbered;
}

int
ww_map_find_free_number (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, 1);

  guint8 taken[WW_HIGHEST_NUMBER + 1] = { 0 };
  int number = 1;

  for (int row = 0; row < ww_table_count (map->locations); row++)
    taken[((const WwLocation *) ww_table_at (map->locations, row))->number] = TRUE;
  while (number < WW_HIGHEST_NUMBER && taken[number])
    number++;
  return number;
}

void
ww_plan_set_square (WwMap *map, double km)
{
  const WwField *scale = ww_schema_find (map->info->record.schema, "scale");
  double wanted = km / map->grid->size;

  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->scale =
      CLAMP (wanted, scale->min, scale->max);
}

void
ww_plan_suit_square (WwMap *map)
{
  double metric = SQUARE_METRES / 1000,
         imperial = SQUARE_FEET * ww_map_get_unit (map, WW_UNIT_FOOT) * map->info->scale,
         now = map->grid->size * map->info->scale;

  if (fabs (now / metric - 1) < 0.02)
    ww_plan_set_square (map, map->grid->unit == WW_UNIT_FOOT ? imperial : metric);
}
