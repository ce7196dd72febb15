#include "generate/stock/ww-area-survey.h"

#include "model/ww-entity-class.h"
#include "simulate/ww-settlement.h"

#define TYPICAL_SHARE 0.3 /* of its land, for a kind of ground to be a trait of an area */
#define MOUNTAINOUS_SHARE 0.15
#define MOST_NEIGHBORS 3
#define HEARTLAND 0.3f /* of the side of a square as large as the nation */

typedef struct {
  double x, y, weight;
} Mass;

typedef struct {
  GArray *cells;
  Mass mass;
  const WwLocation *largest; /* of its settlements, apart from a nation's capital */
  int largest_population;
} Holding;

struct WwAreaSurvey {
  const WwMap *map;
  const WwTerrain *terrain;
  WwTableKind kind;
  Holding *holdings; /* by row */
  Mass *nations;     /* by row */
};

/* How much of something an area has, by the id of that thing. */
typedef struct {
  int id;
  Mass mass;
} Share;

static void
add_mass (Mass *mass, WwPoint p, double weight)
{
  mass->x += weight * p.x;
  mass->y += weight * p.y;
  mass->weight += weight;
}

static WwPoint
find_centre (Mass mass)
{
  double weight = MAX (mass.weight, 1e-12);

  return (WwPoint){ (float) (mass.x / weight), (float) (mass.y / weight) };
}

static int
find_row (const WwMap *map, WwTableKind kind, int cell)
{
  return ww_table_index (map->tables[kind], ww_map_get_owner (map, kind, cell));
}

static void
sort_cells (const WwAreaSurvey *survey)
{
  const WwMesh *mesh = survey->terrain->mesh;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int row = find_row (survey->map, survey->kind, cell);
    int nation = find_row (survey->map, WW_TABLE_NATIONS, cell);

    if (row != WW_NONE) {
      g_array_append_val (survey->holdings[row].cells, cell);
      add_mass (&survey->holdings[row].mass, mesh->sites[cell], mesh->areas[cell]);
    }
    if (nation != WW_NONE)
      add_mass (&survey->nations[nation], mesh->sites[cell], mesh->areas[cell]);
  }
}

static void
sort_settlements (const WwAreaSurvey *survey)
{
  const WwMap *map = survey->map;

  for (int i = 0; i < ww_table_count (map->locations); i++) {
    const WwLocation *town = ww_table_at (map->locations, i);

    if (!ww_location_is_settlement (town) || !town->known || town->entity.name == NULL ||
        town->kind == WW_LOCATION_CAPITAL)
      continue;

    int row = find_row (map, survey->kind,
                        ww_mesh_find_cell (survey->terrain->mesh, ww_location_point (town)));
    int population = ww_location_get_population (map, town);

    if (row != WW_NONE && population > survey->holdings[row].largest_population) {
      survey->holdings[row].largest = town;
      survey->holdings[row].largest_population = population;
    }
  }
}

WwAreaSurvey *
ww_area_survey_new (const WwMap *map, WwTableKind kind)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && ww_table_holds_areas (kind), NULL);

  WwAreaSurvey *survey = g_new (WwAreaSurvey, 1);

  *survey = (WwAreaSurvey){ .map = map,
                            .terrain = ww_map_get_terrain (map),
                            .kind = kind,
                            .holdings = g_new0 (Holding, ww_table_count (map->tables[kind]) + 1),
                            .nations = g_new0 (Mass, ww_table_count (map->nations) + 1) };
  for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
    survey->holdings[row].cells = g_array_new (FALSE, FALSE, sizeof (int));
  sort_cells (survey);
  sort_settlements (survey);
  return survey;
}

void
ww_area_survey_free (WwAreaSurvey *survey)
{
  for (int row = 0; row < ww_table_count (survey->map->tables[survey->kind]); row++)
    g_array_unref (survey->holdings[row].cells);
  g_free (survey->holdings);
  g_free (survey->nations);
  g_free (survey);
}

/* What is counted while the cells of one area are visited. Each table holds Share by id. */
typedef struct {
  GHashTable *features, *rivers, *peoples, *neighbors;
  double traits[WW_N_TRAITS]; /* square map units */
  gint64 population;
} Tally;

static void
add_share (GHashTable *shares, int id, WwPoint p, double weight)
{
  if (id == WW_NONE)
    return;

  Share *share = g_hash_table_lookup (shares, GINT_TO_POINTER (id));

  if (share == NULL) {
    share = g_new0 (Share, 1);
    share->id = id;
    g_hash_table_insert (shares, GINT_TO_POINTER (id), share);
  }
  add_mass (&share->mass, p, weight);
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  const Share *first = a, *second = b;

  if (first->mass.weight != second->mass.weight)
    return WW_COMPARE (second->mass.weight, first->mass.weight);
  return WW_COMPARE (first->id, second->id);
}

/* The largest first. */
static GList *
list_shares (GHashTable *shares)
{
  return g_list_sort (g_hash_table_get_values (shares), compare_shares);
}

static WwTraits
count_sides (const WwAreaSurvey *survey, int cell, Tally *tally)
{
  const WwTerrain *terrain = survey->terrain;
  int own = ww_map_get_owner (survey->map, survey->kind, cell);
  WwTraits traits = 0;

  if (terrain->mesh->on_frame[cell] && survey->map->detail->is_local)
    traits |= WW_TRAIT (PARTLY_SEEN);
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
    int owner = ww_map_get_owner (survey->map, survey->kind, side->cell);

    if (owner == own)
      continue;
    add_share (tally->neighbors, owner, terrain->mesh->sites[side->cell], 1);
    if (!ww_terrain_is_known (terrain, side->cell)) {
      traits |= WW_TRAIT (PARTLY_SEEN);
    } else if (!ww_terrain_is_land (terrain, side->cell)) {
      traits |= ww_terrain_is_sea (terrain, side->cell) ? WW_TRAIT (COAST) : WW_TRAIT (SHORE);
      add_share (tally->features, terrain->cells.body[side->cell], terrain->mesh->sites[cell], 1);
    }
  }
  return traits;
}

/* Returns the traits that one cell is enough to give. */
static WwTraits
count_cell (const WwAreaSurvey *survey, int cell, Tally *tally)
{
  const WwCells *cells = &survey->terrain->cells;
  WwPoint p = survey->terrain->mesh->sites[cell];
  WwTraits ground = ww_find_cell_traits (survey->terrain, cell);
  const WwFeature *body = ww_table_find (survey->map->features, cells->body[cell]);

  if (body != NULL && body->kind == WW_FEATURE_ISLAND)
    ground |= WW_TRAIT (ISLAND);
  for (int trait = 0; ground >> trait != 0; trait++)
    if (ground & WW_BIT (trait))
      tally->traits[trait] += survey->terrain->mesh->areas[cell];
  tally->population += cells->population[cell];
  add_share (tally->features, cells->body[cell], p, 1);
  add_share (tally->features, cells->range[cell], p, 1);
  add_share (tally->features, cells->tract[cell], p, 1);
  add_share (tally->rivers, cells->river[cell], p, cells->flow[cell]);
  add_share (tally->peoples, cells->ethnic[cell], p, 1. + cells->population[cell]);
  return count_sides (survey, cell, tally) | (cells->river[cell] != WW_NONE ? WW_TRAIT (RIVER) : 0);
}

static char *
list_neighbors (const WwAreaSurvey *survey, const Tally *tally, WwPoint centre)
{
  g_autoptr (GList) shares = list_shares (tally->neighbors);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);

  for (const GList *each = shares; each != NULL && items->len < MOST_NEIGHBORS; each = each->next) {
    const Share *share = each->data;
    const char *name = ww_table_name (survey->map->tables[survey->kind], share->id);

    if (name != NULL)
      g_ptr_array_add (items,
                       g_strconcat (name, " to the ",
                                    ww_name_direction (centre, find_centre (share->mass)), NULL));
  }
  for (guint i = 0; i < items->len; i++) {
    if (i > 0)
      g_string_append (text, i + 1 < items->len ? ", " : " and ");
    g_string_append (text, items->pdata[i]);
  }
  return items->len > 0 ? g_strdup (text->str) : NULL;
}

static void
name_features (const WwTable *table, GHashTable *tallied, WwSubject *subject)
{
  g_autoptr (GList) shares = list_shares (tallied);

  for (const GList *each = shares; each != NULL; each = each->next)
    ww_subject_name_feature (subject, ww_table_find (table, ((const Share *) each->data)->id));
}

static void
sum_up (const WwAreaSurvey *survey, const Holding *holding, const Tally *tally, WwSubject *subject)
{
  const WwMap *map = survey->map;
  g_autoptr (GList) peoples = list_shares (tally->peoples);

  for (int trait = 0; trait < WW_N_TRAITS; trait++)
    if (tally->traits[trait] >=
        holding->mass.weight * (trait == WW_TRAIT_MOUNTAINS ? MOUNTAINOUS_SHARE : TYPICAL_SHARE))
      subject->traits |= WW_BIT (trait);
  name_features (map->features, tally->features, subject);
  name_features (map->rivers, tally->rivers, subject);
  ww_subject_add_nameless (subject);
  if (peoples != NULL)
    ww_subject_name (subject, WW_FACT_PEOPLE,
                     ww_table_find (map->ethnics, ((const Share *) peoples->data)->id));
  if (tally->population > 0 && !(subject->traits & WW_TRAIT (PARTLY_SEEN)))
    subject->facts[WW_FACT_POPULATION] = ww_format_population (tally->population);
  subject->facts[WW_FACT_NEIGHBOURS] = list_neighbors (survey, tally, find_centre (holding->mass));
}

static void
survey_land (const WwAreaSurvey *survey, const Holding *holding, WwSubject *subject)
{
  g_autoptr (GHashTable) features = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                         rivers = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                         peoples = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                         neighbors = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Tally tally = {
    .features = features, .rivers = rivers, .peoples = peoples, .neighbors = neighbors
  };

  for (guint i = 0; i < holding->cells->len; i++)
    subject->traits |= count_cell (survey, g_array_index (holding->cells, int, i), &tally);
  sum_up (survey, holding, &tally, subject);
}

/* A province has the capital only if that lies in it. */
static void
name_capital (const WwAreaSurvey *survey, const WwArea *area, const WwArea *nation,
              WwSubject *subject)
{
  const WwLocation *capital = ww_table_find (survey->map->locations, nation->capital);

  if (capital == NULL || !capital->known)
    return;

  int cell = ww_mesh_find_cell (survey->terrain->mesh, ww_location_point (capital));

  if (area == nation || ww_map_get_owner (survey->map, survey->kind, cell) == area->entity.id)
    ww_subject_name (subject, WW_FACT_CAPITAL, &capital->entity);
}

/* This cannot be told where the map, or what the players have of it, shows part of the nation. */
static void
name_quarter (const WwAreaSurvey *survey, const Holding *holding, int nation, WwSubject *subject)
{
  Mass whole = survey->nations[ww_table_index (survey->map->nations, nation)];
  WwPoint from = find_centre (whole), to = find_centre (holding->mass);

  if (survey->map->detail->is_local || survey->map->fog->opaque)
    return;
  if (ww_point_distance (from, to) < HEARTLAND * sqrtf ((float) whole.weight))
    ww_set_text (&subject->facts[WW_FACT_QUARTER], "heart");
  else
    ww_set_text (&subject->facts[WW_FACT_QUARTER], ww_name_direction (from, to));
}

gboolean
ww_area_survey_get (const WwAreaSurvey *survey, int id, WwSubject *subject)
{
  g_return_val_if_fail (survey != NULL && subject != NULL, FALSE);

  const WwMap *map = survey->map;
  int row = ww_table_index (map->tables[survey->kind], id);

  if (row == WW_NONE || survey->holdings[row].mass.weight <= 0)
    return FALSE;

  const Holding *holding = &survey->holdings[row];
  const WwArea *area = ww_table_at (map->tables[survey->kind], row);
  const WwArea *nation =
      survey->kind == WW_TABLE_NATIONS ? area : ww_table_find (map->nations, area->nation);

  survey_land (survey, holding, subject);
  ww_subject_name (subject, WW_FACT_NAME, &area->entity);
  ww_subject_name (subject, WW_FACT_NATION, (const WwEntity *) nation);
  ww_subject_name (subject, WW_FACT_TOWN, (const WwEntity *) holding->largest);
  if (nation != NULL)
    name_capital (survey, area, nation, subject);
  if (nation != NULL && nation != area)
    name_quarter (survey, holding, nation->entity.id, subject);
  return TRUE;
}
