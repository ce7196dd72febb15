#include "linework/ww-cell-network.h"

#include "geometry/ww-grid-steps.h"
#include "model/ww-entities.h"

#define SHORTEST_RIVER 2  /* steps, of a named river */
#define SHORTEST_STREAM 4 /* likewise of a nameless one */
#define LONGEST_DETOUR 5  /* steps that a road may take round water */
#define SHORT_WAY 2       /* steps along roads, for which a direct one is not worth drawing */
#define MOST_LINKS (2 * WW_MAX_FACE_CORNERS)
#define ENDS (-1) /* in place of the next cell */

typedef struct {
  int numbers[MOST_LINKS];
  int count;
} Links;

typedef struct {
  const WwMap *map;
  const WwGrid *grid;
  const WwCellLand *lands;
  GHashTable *settled; /* the numbers of the cells that have a location */
  GHashTable *links;   /* from a number to its Links */
  GArray *ways;        /* the result */
} Network;

static void
network_clear (Network *network)
{
  g_hash_table_unref (network->settled);
  g_hash_table_unref (network->links);
  g_array_unref (network->ways);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Network, network_clear)

static Network
begin_network (const WwMap *map, const WwGrid *grid, const WwCellLand *lands)
{
  Network network = { .map = map,
                      .grid = grid,
                      .lands = lands,
                      .settled = g_hash_table_new (NULL, NULL),
                      .links = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                      .ways = ww_ways_new () };
  WwGridCell cell;

  for (int row = 0; row < ww_table_count (network.map->locations); row++) {
    const WwLocation *location = ww_table_at (network.map->locations, row);

    if (ww_location_is_settlement (location) &&
        ww_grid_find (network.grid, ww_location_point (location), &cell))
      g_hash_table_add (network.settled, GINT_TO_POINTER (cell.number));
  }
  return network;
}

static int
number_at (const GArray *numbers, guint index)
{
  return g_array_index (numbers, int, index);
}

static gboolean
is_water (const Network *network, int number)
{
  return ww_cell_terrain_is_water (network->lands[number].terrain);
}

/* Only the mark counts. A secret must not change what is drawn, as the players see it too. */
static gboolean
is_authored (const Network *network, const WwWay *way)
{
  const WwEntity *entity = ww_table_find (network->map->tables[way->table], way->id);

  return entity->authored;
}

static gboolean
are_neighbors (const Network *network, int first, int second)
{
  WwGridCell a, b;

  ww_grid_get_cell (network->grid, first, &a);
  ww_grid_get_cell (network->grid, second, &b);
  return ww_grid_cell_find_side (&a, &b) != WW_NONE;
}

/* Appends @number to a path. A loop that this closes is erased, and so is a cell whose corner the
 * path can cut, unless it is one that the path was meant to reach. */
static void
extend (const Network *network, GArray *path, int number, gboolean cuts_corners)
{
  for (guint i = 0; i < path->len; i++)
    if (number_at (path, i) == number)
      g_array_set_size (path, i);
  while (cuts_corners && path->len >= 2 &&
         !g_hash_table_contains (network->settled,
                                 GINT_TO_POINTER (number_at (path, path->len - 1))) &&
         are_neighbors (network, number_at (path, path->len - 2), number))
    g_array_set_size (path, path->len - 1);
  g_array_append_val (path, number);
}

static GArray *
straighten (const Network *network, const WwWay *way)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean cuts_corners = !is_authored (network, way);

  for (guint i = 0; i < way->numbers->len; i++)
    extend (network, path, number_at (way->numbers, i), cuts_corners);
  return path;
}

/* Adds @count cells of a path along @way. Where they end with it, they keep its true end. */
static void
add_way (const Network *network, const WwWay *way, const int *numbers, int count)
{
  WwWay piece = *way;

  piece.enters = way->enters && numbers[0] == number_at (way->numbers, 0);
  piece.leaves =
      way->leaves && numbers[count - 1] == number_at (way->numbers, way->numbers->len - 1);
  piece.numbers = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), numbers, count);
  g_array_append_val (network->ways, piece);
}

/* Great rivers and highways come first. */
static int
compare_ways (gconstpointer a, gconstpointer b)
{
  const WwWay *first = *(const WwWay *const *) a, *second = *(const WwWay *const *) b;

  return first->table == WW_TABLE_RIVERS ? WW_COMPARE (second->rank, first->rank)
                                         : WW_COMPARE (first->rank, second->rank);
}

static GPtrArray *
list_ways (const GArray *all, WwTableKind table)
{
  GPtrArray *ways = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++) {
    WwWay *way = &g_array_index (all, WwWay, i);

    if (way->table == table && way->numbers->len > 0 &&
        (table == WW_TABLE_RIVERS || way->rank != WW_ROAD_SEA_LANE))
      g_ptr_array_add (ways, way);
  }
  g_ptr_array_sort (ways, compare_ways);
  return ways;
}

typedef struct {
  int next; /* the cell that it drains to, ENDS, or 0 if no river has come here */
  const WwWay *river;
  gboolean is_drawn;
} Outflow;

/* The true mouth of a river may lie within a cell of land. Returns the number of the cell of water
 * beside that which is nearest to the mouth, or 0. */
static int
find_mouth (const Network *network, const WwWay *way, int number)
{
  WwGridCell cell, next;
  float least = G_MAXFLOAT;
  int nearest = 0;

  ww_grid_get_cell (network->grid, number, &cell);
  for (int side = 0; side < cell.n_corners; side++) {
    if (ww_grid_get_neighbor (network->grid, &cell, side, &next) &&
        is_water (network, next.number) && ww_point_distance (next.centre, way->end) < least) {
      least = ww_point_distance (next.centre, way->end);
      nearest = next.number;
    }
  }
  return nearest;
}

/* Follows the water from @number until it meets a drawn river, and draws that if it is long enough.
 * Where the river ends by joining a stream that was left out, it goes on along that stream. */
static void
add_river (const Network *network, Outflow *outflows, const WwWay *way, int above, int number)
{
  const WwEntity *entity = ww_table_find (network->map->rivers, way->id);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (int));
  guint shortest = entity->name != NULL ? SHORTEST_RIVER : SHORTEST_STREAM;
  WwWay whole = *way;

  if (is_authored (network, way) || way->enters)
    shortest = 1;
  if (above != 0)
    g_array_append_val (path, above);
  for (; number > 0; number = outflows[number].next) {
    g_array_append_val (path, number);
    if (is_water (network, number) || outflows[number].is_drawn)
      break;
    outflows[number].is_drawn = TRUE;
  }
  if (path->len > shortest) {
    whole.leaves &= number <= 0;
    add_way (network, &whole, (const int *) path->data, (int) path->len);
    return;
  }
  for (guint i = 0; i < path->len; i++)
    if (number_at (path, i) != number)
      outflows[number_at (path, i)].is_drawn = FALSE;
}

/* The cells that a river drains, down to water or to the cell of another. */
static GArray *
claim_cells (const Network *network, Outflow *outflows, const WwWay *way)
{
  GArray *path = straighten (network, way);
  int last = number_at (path, path->len - 1), mouth = 0;

  if (!way->leaves && outflows[last].next == 0 && !is_water (network, last))
    mouth = find_mouth (network, way, last);
  if (mouth != 0)
    extend (network, path, mouth, FALSE);
  for (guint i = 0; i < path->len; i++)
    if (outflows[number_at (path, i)].next == 0)
      outflows[number_at (path, i)] =
          (Outflow){ .next = i + 1 < path->len ? number_at (path, i + 1) : ENDS, .river = way };
  return path;
}

/* The set of the ids of the rivers whose courses the user has drawn. */
static GHashTable *
list_drawn_rivers (const WwTerrain *terrain)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++)
    if (ww_terrain_has_drawn_river (terrain, cell))
      g_hash_table_add (ids, GINT_TO_POINTER (terrain->cells.river[cell]));
  return ids;
}

/* It keeps every cell of land that it was drawn through, even one that a greater river has. */
static void
add_drawn_river (const Network *network, Outflow *outflows, const WwWay *way, const GArray *path)
{
  const int *numbers = (const int *) path->data;
  int count = (int) path->len, first = 0;

  for (int i = 0; i < count; i++) {
    outflows[numbers[i]].is_drawn |= outflows[numbers[i]].river == way;
    if (i + 1 < count && !is_water (network, numbers[i]))
      continue;
    if (i > first + 1 ||
        (i > first && !(is_water (network, numbers[first]) && is_water (network, numbers[i]))))
      add_way (network, way, numbers + first, i - first + 1);
    first = i;
  }
}

GArray *
ww_simplify_rivers (const WwMap *map, const WwGrid *grid, const GArray *ways,
                    const WwCellLand *lands)
{
  g_return_val_if_fail (map != NULL && ways != NULL && lands != NULL, NULL);

  g_auto (Network) network = begin_network (map, grid, lands);
  g_autoptr (GPtrArray) rivers = list_ways (ways, WW_TABLE_RIVERS);
  g_autofree Outflow *outflows = g_new0 (Outflow, ww_grid_count (network.grid) + 1);
  g_autoptr (GHashTable) drawn = list_drawn_rivers (ww_map_get_terrain (network.map));

  for (guint i = 0; i < rivers->len; i++) {
    const WwWay *way = rivers->pdata[i];
    g_autoptr (GArray) path = claim_cells (&network, outflows, way);

    if (g_hash_table_contains (drawn, GINT_TO_POINTER (way->id))) {
      add_drawn_river (&network, outflows, way, path);
      continue;
    }
    /* It begins at its source, and again wherever it leaves a lake or a greater river. */
    for (guint k = 0; k < path->len; k++) {
      int number = number_at (path, k), above = k > 0 ? number_at (path, k - 1) : 0;
      gboolean is_from_lake = above != 0 && lands[above].terrain == WW_CELL_TERRAIN_LAKE;

      if (outflows[number].river == way && !outflows[number].is_drawn &&
          !is_water (&network, number))
        add_river (&network, outflows, way, is_from_lake ? above : 0, number);
    }
  }
  return g_array_ref (network.ways);
}

/* Appends to @path the cells of dry land that lead from its end to @goal in @steps, if any do. */
static gboolean
find_detour (const Network *network, GArray *path, int goal, int steps)
{
  WwGridCell cell, next;

  ww_grid_get_cell (network->grid, number_at (path, path->len - 1), &cell);
  if (steps == 1)
    return are_neighbors (network, cell.number, goal);
  for (int side = 0; side < cell.n_corners; side++) {
    if (!ww_grid_get_neighbor (network->grid, &cell, side, &next) ||
        is_water (network, next.number))
      continue;
    g_array_append_val (path, next.number);
    if (find_detour (network, path, goal, steps - 1))
      return TRUE;
    g_array_set_size (path, path->len - 1);
  }
  return FALSE;
}

/* Where no land leads round the water, the road is broken by a 0. */
static GArray *
keep_dry (const Network *network, const GArray *path)
{
  GArray *dry = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < path->len; i++) {
    int number = number_at (path, i), steps = 1;

    if (is_water (network, number))
      continue;
    if (dry->len > 0 && is_water (network, number_at (path, i - 1))) {
      while (steps <= LONGEST_DETOUR && !find_detour (network, dry, number, steps))
        steps++;
      if (steps > LONGEST_DETOUR)
        g_array_append_vals (dry, &(int){ 0 }, 1);
    }
    g_array_append_val (dry, number);
  }
  return dry;
}

static gboolean
is_within (const Network *network, int from, int to, int steps)
{
  const Links *links = g_hash_table_lookup (network->links, GINT_TO_POINTER (from));

  for (int i = 0; links != NULL && steps > 0 && i < links->count; i++)
    if (is_within (network, links->numbers[i], to, steps - 1))
      return TRUE;
  return from == to;
}

static void
add_link (const Network *network, int from, int to)
{
  Links *links = g_hash_table_lookup (network->links, GINT_TO_POINTER (from));

  if (links == NULL)
    g_hash_table_insert (network->links, GINT_TO_POINTER (from), links = g_new0 (Links, 1));
  if (links->count < MOST_LINKS)
    links->numbers[links->count++] = to;
}

static void
add_road (const Network *network, const WwWay *way)
{
  g_autoptr (GArray) straight = straighten (network, way);
  g_autoptr (GArray) path = keep_dry (network, straight);
  const int *numbers = (const int *) path->data;
  int count = (int) path->len, first = 0, spared = is_authored (network, way) ? 1 : SHORT_WAY;

  /* A track is not worth drawing if its ends are joined by a way that is hardly longer. */
  if (count < 2 || (spared > 1 && way->rank == WW_ROAD_TRACK && count <= LONGEST_DETOUR &&
                    is_within (network, numbers[0], numbers[count - 1], count)))
    return;
  for (int i = 1; i <= count; i++) {
    if (i < count && numbers[i - 1] != 0 && numbers[i] != 0 &&
        !is_within (network, numbers[i - 1], numbers[i], spared)) {
      add_link (network, numbers[i - 1], numbers[i]);
      add_link (network, numbers[i], numbers[i - 1]);
      continue;
    }
    if (i - first >= 2 || (i == count && way->leaves) || (first == 0 && way->enters))
      add_way (network, way, numbers + first, i - first);
    first = i;
  }
}

GArray *
ww_simplify_roads (const WwMap *map, const WwGrid *grid, const GArray *ways,
                   const WwCellLand *lands)
{
  g_return_val_if_fail (map != NULL && ways != NULL && lands != NULL, NULL);

  g_auto (Network) network = begin_network (map, grid, lands);
  g_autoptr (GPtrArray) roads = list_ways (ways, WW_TABLE_ROADS);

  for (guint i = 0; i < roads->len; i++)
    add_road (&network, roads->pdata[i]);
  return g_array_ref (network.ways);
}
