/* Burgs, markers, added labels and routes. */
#include <glib/gi18n.h>

#include "formats/azgaar/ww-azgaar-people.h"
#include "formats/common/ww-repair.h"
#include "geometry/ww-polygon.h"

/* For burgs whose group says nothing of their size. */
#define LEAST_CITY 20000 /* people */
#define LEAST_TOWN 4000
#define USUAL_RADIUS 2 /* map units */
#define USUAL_FONT_SIZE 18
#define LABEL_RADIUS 6 /* at that size */
#define DEGREES (360 / WW_TAU)

/* The groups that the generator makes. Before release 1.109 it had only "cities" for the capitals
 * and "towns" for all the rest. */
static const struct {
  WwChoice choice;
  int kind; /* WW_NONE to go by its people */
  const char *symbol;
} groups[] = {
  { { "capital", NULL }, WW_NONE, NULL },
  { { "cities", NULL }, WW_NONE, NULL },
  { { "towns", NULL }, WW_NONE, NULL },
  { { "city", NULL }, WW_LOCATION_CITY, NULL },
  { { "town", NULL }, WW_LOCATION_TOWN, NULL },
  { { "village", NULL }, WW_LOCATION_VILLAGE, NULL },
  { { "hamlet", NULL }, WW_LOCATION_HAMLET, NULL },
  { { "fort", NULL }, WW_LOCATION_VILLAGE, "fort" },
  { { "monastery", NULL }, WW_LOCATION_VILLAGE, "monastery" },
  { { "caravanserai", NULL }, WW_LOCATION_VILLAGE, "inn" },
  { { "trading_post", NULL }, WW_LOCATION_VILLAGE, "market" },
};

/* Our symbol for a marker, by how its type begins. A marker of the user's own may have no type that
 * we know, and goes by its icon. */
static const struct {
  const char *type, *icon, *symbol;
} marker_symbols[] = {
  { "volcano", "🌋", "volcano" },
  { "hot", "♨", "well" },
  { "water-source", "💧", "well" },
  { "waterfall", "⟱", "waterfall" },
  { "mine", "⛏", "mine" },
  { "bridge", "🌉", "bridge" },
  { "inn", "🍻", "inn" },
  { "lighthouse", "🚨", "lighthouse" },
  { "battlefield", "⚔", "battlefield" },
  { "dungeon", "🗝", "dungeon" },
  { "lake-monster", "🐍", "sea-serpent" },
  { "sea-monster", "🦑", "kraken" },
  { "hill-monster", "👹", "lair" },
  { "sacred-mountain", "🗻", "mountain" },
  { "sacred-forest", "🌳", "tree" },
  { "sacred-piner", "🌲", "pine" },
  { "sacred-palm", "🌴", "palm" },
  { "brigand", "💰", "camp" },
  { "pirate", "🏴", "galleon" },
  { "statue", "🗿", "statue" },
  { "ruin", "🏺", "ruin" },
  { "librar", "📚", "monastery" },
  { "circus", "🎪", "camp" },
  { "joust", "🤺", "shield" },
  { "fair", "🎠", "market" },
  { "canoe", "🛶", "rowing-boat" },
  { "migration", "🐗", "wolf" },
  { "dance", "💃", "standing-stones" },
  { "mirage", "💦", "oasis" },
  { "cave", "🦇", "cave" },
  { "portal", "🌀", "portal" },
  { "rift", "🎆", "portal" },
  { "disturbed-burial", "⚰", "barrow" },
  { "necropolis", "🪦", "graveyard" },
  { "encounter", "🧙", "signpost" },
  { "party", "🚩", "banner" },
  { "castle", "🏰", "castle" },
  { "temple", "🏛", "temple" },
  { "church", "⛪", "church" },
  { "dragon", "🐉", "dragon" },
  { "skull", "💀", "skull" },
  { "treasure", "💎", "treasure" },
  { "port", "⚓", "anchor" },
  { "ship", "⛵", "ship" },
};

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
choose_kind (const WwJson *burg, int group, double people, gboolean harbor)
{
  int kind = group >= 0 ? groups[group].kind : WW_NONE;

  if (ww_json_bool (WW_AT (burg, "capital"), WW_OPTIONAL, FALSE))
    return WW_LOCATION_CAPITAL;
  if (kind == WW_NONE && people >= LEAST_CITY)
    return WW_LOCATION_CITY;
  if (kind == WW_NONE)
    kind = people >= LEAST_TOWN ? WW_LOCATION_TOWN : WW_LOCATION_VILLAGE;
  return kind == WW_LOCATION_TOWN && harbor ? WW_LOCATION_PORT : (WwLocationKind) kind;
}

/* A group of the user's own is named in the description, where a search finds it. */
static void
join_group (WwLocation *town, const WwJson *burg, double people)
{
  const char *name = ww_azgaar_get_text (burg, "group");
  int group = name != NULL ? ww_choices_find (&(WwChoices) WW_CHOICES (groups), name) : -1;

  town->kind = choose_kind (burg, group, people, town->harbor);
  if (group >= 0) {
    ww_set_text (&town->symbol, groups[group].symbol);
  } else if (name != NULL && *name != '\0') {
    g_autofree char *line = g_strdup_printf (_ ("Group: %s"), name);

    ww_add_paragraph (&town->entity.description, line);
  }
}

void
ww_azgaar_read_burg (const WwPeopling *ctx, const WwJson *entry, int index)
{
  WwTable *table = ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS);
  WwLocation *town = ww_record_new (table->schema);
  double people =
      ctx->urban_rate * ww_json_number (WW_AT (entry, "population"), WW_EXPECTED, 0, 1e9, 0);
  int cell = ww_json_int (WW_AT (entry, "cell"), WW_EXPECTED, 0, (int) ctx->source->pack->len - 1,
                          WW_NONE);
  const char *port = ww_azgaar_get_text (entry, "port");

  town->entity.id = index;
  ww_set_text (&town->entity.name, ww_json_text (WW_AT (entry, "name"), WW_EXPECTED));
  town->entity.description = g_strdup_printf (_ ("Population: %.0f"), people);
  town->harbor = port != NULL && (g_str_equal (port, "true") || g_ascii_strtod (port, NULL) > 0);
  town->population = (int) MIN (rint (people), 1e9);
  join_group (town, entry, people);
  place (town, entry);
  ww_peopling_take_note (ctx, &town->entity, entry, "burg", index);
  if (cell != WW_NONE) {
    ww_peopling_add_people (ctx, cell, people);
    step_ashore (ww_map_get_terrain (ctx->map)->mesh, town, cell);
  }
  ww_table_put (table, town);
}

static const char *
choose_symbol (const char *type, const char *icon)
{
  for (gsize i = 0; type != NULL && i < G_N_ELEMENTS (marker_symbols); i++)
    if (g_str_has_prefix (type, marker_symbols[i].type))
      return marker_symbols[i].symbol;
  for (gsize i = 0; icon != NULL && i < G_N_ELEMENTS (marker_symbols); i++)
    if (g_str_has_prefix (icon, marker_symbols[i].icon))
      return marker_symbols[i].symbol;
  return NULL;
}

/* As in Azgaar's program, a marker's name shows only when it is pointed at. */
void
ww_azgaar_read_marker (const WwPeopling *ctx, const WwJson *entry, int index)
{
  WwLocation *marker = ww_repair_add (ctx->map, WW_TABLE_LOCATIONS, entry);
  const char *type = ww_azgaar_get_text (entry, "type"),
             *symbol = choose_symbol (type, ww_azgaar_get_text (entry, "icon"));

  if (marker == NULL)
    return;
  if (g_strcmp0 (symbol, "dungeon") == 0)
    marker->kind = WW_LOCATION_DUNGEON;
  else
    ww_set_text (&marker->symbol, symbol);
  marker->entity.label_hidden = TRUE;
  marker->known = !ww_json_bool (WW_AT (entry, "hidden"), WW_OPTIONAL, FALSE);
  place (marker, entry);
  ww_set_text (&marker->entity.name, ww_azgaar_get_text (entry, "name"));
  ww_peopling_take_note (ctx, &marker->entity, entry, "marker",
                         ww_json_int (WW_AT (entry, "i"), WW_OPTIONAL, 0, WW_MAX_ID, index));
  if (marker->entity.name == NULL)
    ww_set_text (&marker->entity.name, type);
}

static GArray *
read_points (const WwJson *list, WwNeed need)
{
  GArray *points = ww_points_new ();
  int count = ww_json_array (list, need, G_MAXINT);

  for (int i = 0; i < count; i++) {
    WwJson point = ww_json_element (list, i);
    double x, y;

    if (read_point (WW_NTH (&point, 0), WW_NTH (&point, 1), &x, &y))
      ww_points_add (points, (WwPoint){ (float) x, (float) y });
  }
  return points;
}

/* The label takes the middle of its path, the slant from end to end, and the arc through those. */
static void
follow_path (WwLocation *label, const GArray *path)
{
  WwPoint first = ww_points_at (path, 0), last = ww_points_at (path, path->len - 1),
          way = ww_point_direction (first, last), middle = ww_point_lerp (first, last, 0.5f);
  g_autoptr (GArray) steps =
      ww_line_resample (WW_POINTS (path), ww_max (ww_line_length (WW_POINTS (path)) / 64, 0.01f));
  WwPoint top = path->len > 2 ? ww_points_at (steps, steps->len / 2) : middle;
  float rise = -ww_vector_dot (ww_point_between (middle, top), ww_vector_right (way));

  label->x = ww_round_to (top.x, 100);
  label->y = ww_round_to (top.y, 100);
  label->entity.label.angle = CLAMP (rintf (-DEGREES * atan2f (way.y, way.x)), -180, 180);
  label->entity.label.curve =
      CLAMP (rintf (4 * DEGREES * atan2f (2 * rise, ww_point_distance (first, last))),
             -WW_MOST_LABEL_CURVE, WW_MOST_LABEL_CURVE);
}

void
ww_azgaar_read_label (const WwPeopling *ctx, const WwJson *entry, int index)
{
  WwLocation *label = ww_repair_add (ctx->map, WW_TABLE_LOCATIONS, entry);
  WwJson lettering = ww_json_member (entry, "label");
  g_autoptr (GArray) path = read_points (WW_AT (&lettering, "pathPoints"), WW_OPTIONAL);
  g_autofree char *text = g_strdup (ww_azgaar_get_text (&lettering, "text"));

  if (label == NULL)
    return;
  label->kind = WW_LOCATION_LABEL;
  /* A bar is its line break. */
  ww_set_text (&label->entity.name,
               text != NULL ? g_strstrip (g_strdelimit (text, "|", ' ')) : NULL);
  if (path->len > 1)
    follow_path (label, path);
  else
    place (label, entry);
  label->radius = ww_round_to (
      LABEL_RADIUS *
          ww_json_number (WW_AT (entry, "size"), WW_OPTIONAL, 0.1, 1000, USUAL_FONT_SIZE) /
          USUAL_FONT_SIZE,
      100);
  ww_peopling_take_note (ctx, &label->entity, entry, "label",
                         ww_json_int (WW_AT (entry, "i"), WW_OPTIONAL, 0, WW_MAX_ID, index));
}

void
ww_azgaar_read_route (const WwPeopling *ctx, const WwJson *entry, int index)
{
  WwTable *table = ww_map_edit_table (ctx->map, WW_TABLE_ROADS);
  WwRoad *road = ww_record_new (table->schema);
  const char *group = ww_azgaar_get_text (entry, "group");
  g_autoptr (GArray) points = read_points (WW_AT (entry, "points"), WW_EXPECTED);

  road->entity.id = ww_json_int (WW_AT (entry, "i"), WW_OPTIONAL, 0, WW_MAX_ID, index);
  if (g_strcmp0 (group, "roads") == 0)
    road->kind = WW_ROAD_HIGHWAY;
  else if (g_strcmp0 (group, "searoutes") == 0)
    road->kind = WW_ROAD_SEA_LANE;
  else
    road->kind = WW_ROAD_TRACK;
  road->points =
      points->len > 0 ? g_bytes_new (points->data, points->len * sizeof (WwPoint)) : NULL;
  ww_set_text (&road->entity.name, ww_azgaar_get_text (entry, "name"));
  ww_peopling_take_note (ctx, &road->entity, entry, "route", road->entity.id);
  ww_repair_put (table, &road->entity, entry);
}
