/* States, provinces, cultures, burgs, markers, routes and labels, and the notes on them. All but
 * markers and labels keep their ids. */
#include <glib/gi18n.h>

#include "base/ww-image.h"
#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/common/ww-html-text.h"
#include "formats/common/ww-repair.h"
#include "model/ww-area-colors.h"
#include "model/ww-entity-class.h"

/* For burgs that are in no group. */
#define LEAST_CITY 20000 /* people */
#define LEAST_TOWN 4000
#define USUAL_RADIUS 2 /* map units */
#define LABEL_RADIUS 6
/* How far colours are mixed with white, out of 256. Azgaar's program draws its fills more thinly
 * than we do. */
#define PALING 80

typedef struct {
  const WwAzgaar *source;
  WwMap *map;
  GHashTable *notes;             /* those not yet used: from the id to one more than the index */
  double rural_rate, urban_rate; /* people to a point */
} Peopling;

static const struct {
  const char *key, *note;
  WwTableKind table;
  WwAzgaarValue value;
} areas[] = {
  { "states", "stateLabel", WW_TABLE_NATIONS, WW_AZGAAR_STATE },
  { "provinces", "provinceLabel", WW_TABLE_PROVINCES, WW_AZGAAR_PROVINCE },
  { "cultures", "culture", WW_TABLE_ETHNICS, WW_AZGAAR_CULTURE },
};

static const char *
get_text (const WwJson *object, const char *key)
{
  return ww_json_text (WW_AT (object, key), WW_OPTIONAL);
}

static void
add_paragraph (char **text, const char *paragraph)
{
  g_autofree char *old = *text;

  if (paragraph == NULL || paragraph[0] == '\0')
    *text = g_steal_pointer (&old);
  else if (old == NULL)
    *text = g_strdup (paragraph);
  else
    *text = g_strconcat (old, "\n\n", paragraph, NULL);
}

/* Adds the note with that id to the description. Its title names what has no name. */
static void
take_note_named (const Peopling *ctx, WwEntity *entity, const char *id)
{
  int index = GPOINTER_TO_INT (g_hash_table_lookup (ctx->notes, id)) - 1;

  if (index < 0)
    return;

  WwJson note = ww_json_element (&ctx->source->notes, index);
  g_autofree char *legend = ww_html_to_text (get_text (&note, "legend"));

  g_hash_table_remove (ctx->notes, id);
  if (entity->name == NULL)
    ww_set_text (&entity->name, get_text (&note, "name"));
  add_paragraph (&entity->description, legend);
}

static void
take_note (const Peopling *ctx, WwEntity *entity, const char *prefix, int number)
{
  g_autofree char *id = g_strdup_printf ("%s%d", prefix, number);

  take_note_named (ctx, entity, id);
}

/* Notes on things that are not carried over go to the map's description, but for the regiments'. */
static void
keep_other_notes (const Peopling *ctx, int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++) {
    WwJson note = ww_json_element (&ctx->source->notes, i);
    const char *id = get_text (&note, "id"), *name = get_text (&note, "name");

    if (id != NULL && g_hash_table_contains (ctx->notes, id) &&
        !g_str_has_prefix (id, "regiment")) {
      g_autofree char *legend = ww_html_to_text (get_text (&note, "legend"));

      g_string_append_printf (text, "%s\n%s\n\n", name != NULL ? name : id, legend);
    }
  }
  add_paragraph (&((WwMapInfo *) ww_map_edit_part (ctx->map, WW_PART_INFO))->description,
                 g_strchomp (text->str));
}

static gboolean
read_point (const WwJson *x, const WwJson *y, double *to_x, double *to_y)
{
  *to_x = ww_json_number (x, WW_EXPECTED, -WW_FURTHEST, WW_FURTHEST, NAN);
  *to_y = ww_json_number (y, WW_EXPECTED, -WW_FURTHEST, WW_FURTHEST, NAN);
  if (!isnan (*to_x + *to_y))
    return TRUE;
  *to_x = *to_y = 0;
  return FALSE;
}

static void
place (WwLocation *location, const WwJson *json)
{
  location->radius = USUAL_RADIUS;
  location->unplaced =
      !read_point (WW_AT (json, "x"), WW_AT (json, "y"), &location->x, &location->y);
}

static void
add_people (const Peopling *ctx, int cell, double people)
{
  int *population = ww_map_edit_column (ctx->map, WW_COLUMN_POPULATION);

  population[cell] = (int) MIN (population[cell] + rint (people), G_MAXINT);
}

/* Azgaar's ports stand exactly on the shore, and rounding may have put one just into the water. */
static void
step_ashore (const WwMesh *mesh, WwLocation *town, int cell)
{
  WwPoint from = ww_location_point (town), p = from;

  if (ww_point_distance (from, mesh->sites[cell]) > 2 * mesh->spacing)
    return;
  for (int step = 1; step <= 10 && ww_mesh_find_cell (mesh, p) != cell; step++) {
    p = ww_point_lerp (from, mesh->sites[cell], (float) step / 10);
    town->x = ww_round_to (p.x, 100);
    town->y = ww_round_to (p.y, 100);
    p = ww_location_point (town);
  }
}

static WwLocationKind
choose_kind (const WwJson *burg, double people, gboolean harbor)
{
  const char *group = get_text (burg, "group");

  if (ww_json_bool (WW_AT (burg, "capital"), WW_OPTIONAL, FALSE))
    return WW_LOCATION_CAPITAL;
  if (group != NULL ? g_str_equal (group, "city") : people >= LEAST_CITY)
    return WW_LOCATION_CITY;
  if (group != NULL ? g_str_equal (group, "town") : people >= LEAST_TOWN)
    return harbor ? WW_LOCATION_PORT : WW_LOCATION_TOWN;
  return WW_LOCATION_VILLAGE;
}

static void
read_burg (const Peopling *ctx, const WwJson *json, int id)
{
  WwTable *table = ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS);
  WwLocation *town = ww_record_new (table->schema);
  double people =
      ctx->urban_rate * ww_json_number (WW_AT (json, "population"), WW_EXPECTED, 0, 1e9, 0);
  int cell =
      ww_json_int (WW_AT (json, "cell"), WW_EXPECTED, 0, (int) ctx->source->pack->len - 1, WW_NONE);
  const char *port = get_text (json, "port");

  town->entity.id = id;
  ww_set_text (&town->entity.name, ww_json_text (WW_AT (json, "name"), WW_EXPECTED));
  town->entity.description = g_strdup_printf (_ ("Population: %.0f"), people);
  town->harbor = port != NULL && (g_str_equal (port, "true") || g_ascii_strtod (port, NULL) > 0);
  town->kind = choose_kind (json, people, town->harbor);
  place (town, json);
  take_note (ctx, &town->entity, "burg", id);
  if (cell != WW_NONE) {
    add_people (ctx, cell, people);
    step_ashore (ww_map_get_terrain (ctx->map)->mesh, town, cell);
  }
  ww_table_put (table, town);
}

/* As in Azgaar's program, a marker's name shows only when it is pointed at. */
static WwLocation *
add_marker (const Peopling *ctx, const WwJson *json)
{
  WwLocation *marker = ww_repair_add (ctx->map, WW_TABLE_LOCATIONS, json);

  if (marker != NULL) {
    marker->kind = WW_LOCATION_PLACE;
    marker->radius = USUAL_RADIUS;
    marker->entity.label_hidden = TRUE;
  }
  return marker;
}

static void
read_marker (const Peopling *ctx, const WwJson *json, int index)
{
  WwLocation *marker = add_marker (ctx, json);

  if (marker == NULL)
    return;
  marker->known = !ww_json_bool (WW_AT (json, "hidden"), WW_OPTIONAL, FALSE);
  place (marker, json);
  take_note (ctx, &marker->entity, "marker",
             ww_json_int (WW_AT (json, "i"), WW_EXPECTED, 0, WW_MAX_ID, index));
  if (marker->entity.name == NULL)
    ww_set_text (&marker->entity.name, get_text (json, "type"));
}

static void
add_drawn_marker (const char *id, WwPoint at, gpointer data)
{
  const Peopling *ctx = data;
  WwLocation *marker = add_marker (ctx, &ctx->source->lists);

  if (marker == NULL)
    return;
  marker->x = ww_round_to (at.x, 100);
  marker->y = ww_round_to (at.y, 100);
  take_note_named (ctx, &marker->entity, id);
}

static void
read_label (const Peopling *ctx, const WwJson *json, int index)
{
  WwLocation *label = ww_repair_add (ctx->map, WW_TABLE_LOCATIONS, json);

  if (label == NULL)
    return;
  label->kind = WW_LOCATION_LABEL;
  ww_set_text (&label->entity.name, get_text (WW_AT (json, "label"), "text"));
  if (label->entity.name != NULL)
    g_strdelimit (label->entity.name, "|", ' '); /* its line break */
  place (label, json);
  label->radius = LABEL_RADIUS;
}

static void
read_route (const Peopling *ctx, const WwJson *json, int index)
{
  WwTable *table = ww_map_edit_table (ctx->map, WW_TABLE_ROADS);
  WwRoad *road = ww_record_new (table->schema);
  WwJson list = ww_json_member (json, "points");
  const char *group = get_text (json, "group");
  int count = ww_json_array (&list, WW_EXPECTED, G_MAXINT), kept = 0;
  g_autofree WwPoint *points = g_new (WwPoint, count + 1);

  for (int i = 0; i < count; i++) {
    WwJson point = ww_json_element (&list, i);
    double x, y;

    if (read_point (WW_NTH (&point, 0), WW_NTH (&point, 1), &x, &y))
      points[kept++] = (WwPoint){ (float) x, (float) y };
  }
  road->entity.id = ww_json_int (WW_AT (json, "i"), WW_EXPECTED, 0, WW_MAX_ID, index);
  if (g_strcmp0 (group, "roads") == 0)
    road->kind = WW_ROAD_HIGHWAY;
  else if (g_strcmp0 (group, "searoutes") == 0)
    road->kind = WW_ROAD_SEA_LANE;
  else
    road->kind = WW_ROAD_TRACK;
  road->points = kept > 0 ? g_bytes_new (points, kept * sizeof *points) : NULL;
  ww_set_text (&road->entity.name, get_text (json, "name"));
  take_note (ctx, &road->entity, "route", road->entity.id);
  ww_repair_put (table, &road->entity, json);
}

/* The lakes and islands themselves have been found from the cells. */
static void
read_feature (const Peopling *ctx, const WwJson *json, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  int cell = ww_json_int (WW_AT (json, "firstCell"), WW_OPTIONAL, 0,
                          (int) ctx->source->pack->len - 1, WW_NONE);

  if (cell == WW_NONE || get_text (json, "name") == NULL || terrain->cells.body[cell] == WW_NONE)
    return;

  WwEntity *feature = ww_map_edit_entity (ctx->map, WW_TABLE_FEATURES, terrain->cells.body[cell]);

  ww_set_text (&feature->name, get_text (json, "name"));
  take_note (ctx, feature, "lake_", id);
}

/* Calls @read with each entry and its index. */
static void
read_list (const Peopling *ctx, const char *key, int first,
           void (*read) (const Peopling *, const WwJson *, int))
{
  WwJson list = ww_json_member (&ctx->source->lists, key);
  int count = ww_json_array (&list, WW_OPTIONAL, WW_MAX_ENTITIES);

  for (int i = first; i < count && !ww_json_has_failed (&list); i++) {
    WwJson entry = ww_azgaar_entry (&list, i);

    if (ww_json_exists (&entry))
      read (ctx, &entry, i);
  }
}

static int
read_reference (const WwJson *json, const WwTable *table)
{
  int id = ww_json_int (json, WW_OPTIONAL, 0, WW_MAX_ID, 0);

  return ww_table_find (table, id) != NULL ? id : WW_NONE;
}

static void
read_area (const Peopling *ctx, int row, const WwJson *json, int id)
{
  WwTable *table = ww_map_edit_table (ctx->map, areas[row].table);
  WwArea *area = ww_record_new (table->schema);
  const char *full_name = get_text (json, "fullName"), *color = get_text (json, "color");

  area->entity.id = id;
  ww_set_text (&area->entity.name, ww_json_text (WW_AT (json, "name"), WW_EXPECTED));
  if (g_strcmp0 (full_name, area->entity.name) != 0)
    add_paragraph (&area->entity.description, full_name);
  take_note (ctx, &area->entity, areas[row].note, id);
  if (color != NULL && ww_text_parse_color (color, &area->color))
    area->color = ww_pixel_mix (area->color, 0xffffff, PALING);
  else
    area->color = ww_tint_square (id, 0, 0);
  if (areas[row].table == WW_TABLE_NATIONS)
    area->capital = read_reference (WW_AT (json, "capital"), ctx->map->locations);
  else if (areas[row].table == WW_TABLE_PROVINCES)
    area->nation = read_reference (WW_AT (json, "state"), ctx->map->nations);
  ww_table_put (table, area);
}

static void
read_areas (const Peopling *ctx, int row)
{
  WwJson list = ww_json_member (&ctx->source->lists, areas[row].key);
  int count = ww_json_array (&list, WW_OPTIONAL, WW_MAX_ENTITIES);
  int *owners = ww_map_edit_column (ctx->map, ww_table_get_column (areas[row].table));

  for (int id = 1; id < count; id++) {
    WwJson entry = ww_azgaar_entry (&list, id);

    if (ww_json_exists (&entry))
      read_area (ctx, row, &entry, id);
  }
  for (int cell = 0; cell < (int) ctx->source->pack->len; cell++) {
    int id = ww_azgaar_get (ctx->source, cell, areas[row].value);

    if (ww_terrain_is_land (ww_map_get_terrain (ctx->map), cell) &&
        (id >= count ? id > 0 : ww_table_find (ctx->map->tables[areas[row].table], id) != NULL))
      owners[cell] = id;
  }
}

void
ww_azgaar_add_people (const WwAzgaar *source, WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (GHashTable) notes = g_hash_table_new (g_str_hash, g_str_equal);
  Peopling ctx = { .source = source,
                   .map = map,
                   .notes = notes,
                   .rural_rate = ww_azgaar_get_setting (source, "populationRate", 1e9, 1000),
                   .urban_rate = 0 };
  int n_notes = ww_json_array (&source->notes, WW_OPTIONAL, G_MAXINT);

  ctx.urban_rate = ctx.rural_rate * ww_azgaar_get_setting (source, "urbanization", 1e3, 1);
  for (int i = 0; i < n_notes; i++)
    if (get_text (WW_NTH (&source->notes, i), "id") != NULL)
      g_hash_table_insert (notes, (char *) get_text (WW_NTH (&source->notes, i), "id"),
                           GINT_TO_POINTER (i + 1));
  for (int cell = 0; cell < (int) source->pack->len; cell++)
    add_people (&ctx, cell,
                ctx.rural_rate *
                    g_array_index (source->pack, WwAzgaarCell, cell).values[WW_AZGAAR_POPULATION]);

  read_list (&ctx, "burgs", 1, read_burg);
  for (gsize row = 0; row < G_N_ELEMENTS (areas); row++)
    read_areas (&ctx, (int) row);
  read_list (&ctx, "features", 1, read_feature);
  read_list (&ctx, "markers", 0, read_marker);
  read_list (&ctx, "labels", 0, read_label);
  read_list (&ctx, "routes", 0, read_route);
  if (source->drawing != NULL && !ww_json_exists (WW_AT (&source->lists, "markers")))
    ww_azgaar_trace_markers (source->drawing, add_drawn_marker, &ctx);
  if (source->drawing != NULL && !ww_json_exists (WW_AT (&source->lists, "routes")))
    ww_azgaar_trace_routes (source->drawing, map);
  for (int row = 0; row < ww_table_count (map->rivers); row++) {
    int id = ww_table_id_at (map->rivers, row);

    take_note (&ctx, ww_map_edit_entity (map, WW_TABLE_RIVERS, id), "river", id);
  }
  keep_other_notes (&ctx, n_notes);
}
