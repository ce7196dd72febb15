/* The list of streets, and those that run around something: the water, the wall, or the centre. */
#include "generate/town/ww-town-private.h"

#define TOLERANCE 0.3f
#define LONGEST_LINK 130.f /* from a street that meets no other to the nearest */
#define SHORTEST_RUN 45.f
#define QUAY_OFFSET 6.5f /* from the water to the middle of a quay */
#define WALL_OFFSET 10.f
#define PROBE_STEP 6.f
#define OPEN_COUNTRY 0.55f /* a density */

WwStreet *
ww_town_add_street (WwTown *town, GArray *points, float width, WwStreetRank rank)
{
  g_autoptr (GArray) taken = points;
  WwStreet street = { .points = ww_line_simplify (WW_POINTS (taken), TOLERANCE),
                      .width = width,
                      .rank = rank,
                      .joined = { WW_NONE, WW_NONE },
                      .is_used = rank != WW_STREET_LANE };

  for (guint i = 0; i < street.points->len && rank != WW_STREET_KEPT; i++)
    g_array_index (street.points, WwPoint, i) =
        ww_plan_round_point (ww_points_at (street.points, i));
  street.owner = ww_plots_add_line (town->plots, WW_OBSTACLE_STREET, WW_POINTS (street.points),
                                    width / 2 + (rank == WW_STREET_KEPT ? 0.55f : 0.2f));
  g_array_append_val (town->streets, street);
  return &g_array_index (town->streets, WwStreet, town->streets->len - 1);
}

gboolean
ww_town_connect (WwTown *town, const GArray *points, float width)
{
  g_autoptr (GArray) probes = ww_line_resample (WW_POINTS (points), PROBE_STEP);
  WwPoint link[2] = { 0 };
  float reach = LONGEST_LINK;
  WwContact contact;

  for (guint i = 1; i < points->len; i++)
    if (ww_plots_find_crossing (town->plots, WW_OBSTACLE_STREET, ww_points_at (points, i - 1),
                                ww_points_at (points, i), NULL))
      return TRUE;
  for (guint i = 0; i < probes->len; i++) {
    WwPoint p = ww_points_at (probes, i);

    if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, p, reach, &contact) &&
        !ww_plots_find_crossing (town->plots, WW_OBSTACLE_BARRIER, p, contact.at, NULL)) {
      reach = ww_point_distance (p, contact.at) - contact.margin;
      link[0] = p;
      link[1] = contact.at;
    }
  }
  if (reach == LONGEST_LINK)
    return FALSE;
  if (ww_point_distance (link[0], link[1]) > 1)
    ww_town_add_street (town, ww_points_copy (link, 2), width, WW_STREET_PLAIN);
  return TRUE;
}

/* A street of the user's that cannot be joined to the others gets no houses and no lanes. */
void
ww_town_adopt_streets (WwTown *town)
{
  for (int row = 0; row < ww_table_count (town->map->shapes); row++) {
    const WwShape *shape = ww_table_at (town->map->shapes, row);
    g_autoptr (GArray) line = shape->kind == WW_SHAPE_STREET ? ww_shape_trace (shape) : NULL;

    if (line == NULL || line->len < 2)
      continue;
    if (ww_town_connect (town, line, WW_LANE_WIDTH))
      ww_town_add_street (town, g_steal_pointer (&line), (float) shape->breadth, WW_STREET_KEPT);
    else
      ww_plots_add_line (town->plots, WW_OBSTACLE_BARRIER, WW_POINTS (line),
                         (float) shape->breadth / 2 + 0.2f);
  }
}

static gboolean
has_room (const WwTown *town, WwPoint p, float width, float least_density)
{
  return ww_town_get_density (p, town) >= least_density && ww_plots_is_open (town->plots, p) &&
         !ww_plots_find_nearest (town->plots, WW_OBSTACLE_BARRIER, p, width / 2, NULL);
}

/* Where a street runs alongside already, another would leave no room for houses between them. */
static gboolean
is_doubled (const WwTown *town, WwPoint p, WwPoint way)
{
  WwContact other;

  return ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, p, 9, &other) &&
         fabsf (ww_vector_dot (way, other.way)) > 0.9f;
}

/* An end that stops just short of a street goes on to it. */
static void
join_ends (const WwTown *town, GArray *run)
{
  WwContact other;

  for (int end = 0; end < 2; end++) {
    WwPoint p = ww_points_at (run, end == 0 ? 0 : run->len - 1);

    if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, p, 12, &other) &&
        ww_point_distance (p, other.at) > 1 &&
        !ww_plots_find_crossing (town->plots, WW_OBSTACLE_BARRIER, p, other.at, NULL))
      g_array_insert_val (run, end == 0 ? 0 : run->len, other.at);
  }
}

/* Makes streets of the stretches of @line that there is room for. */
static void
lay_along (WwTown *town, const GArray *line, float width, WwStreetRank rank, float least_density)
{
  g_autoptr (GArray) probes = ww_line_resample (WW_POINTS (line), PROBE_STEP);

  for (guint first = 0, end = 0; first < probes->len; first = ++end) {
    for (; end + 1 < probes->len; end++) {
      WwPoint here = ww_points_at (probes, end),
              way = ww_point_direction (here, ww_points_at (probes, end + 1));

      if (!has_room (town, here, width, least_density) || is_doubled (town, here, way))
        break;
    }
    if ((float) (end - first) * PROBE_STEP < SHORTEST_RUN)
      continue;

    g_autoptr (GArray) run =
        ww_points_copy (&g_array_index (probes, WwPoint, first), (int) (end - first));

    join_ends (town, run);
    if (ww_town_connect (town, run, width))
      ww_town_add_street (town, g_steal_pointer (&run), width, rank);
  }
}

/* The rings of the waters run clockwise, so the land is to their left. */
static void
lay_quays (WwTown *town)
{
  for (int i = 0; i < ww_rings_count (town->waters); i++) {
    g_autoptr (GArray) line =
        ww_line_offset (WW_POINTS (ww_rings_get (town->waters, i)), TRUE, -QUAY_OFFSET);

    ww_points_add (line, ww_points_at (line, 0));
    if (town->is_village)
      lay_along (town, line, WW_LANE_WIDTH, WW_STREET_LANE, 0.42f);
    else
      lay_along (town, line, WW_STREET_WIDTH, WW_STREET_QUAY, 0.8f);
  }
}

static gboolean
has_bridge_near (const WwTown *town, WwPoint p, float distance)
{
  for (guint i = 0; i < town->bridges->len; i += 2)
    if (ww_point_distance (ww_points_at (town->bridges, i), p) < distance)
      return TRUE;
  return FALSE;
}

/* A bridge goes straight on from each end to the first street. It is left out if it cannot be
 * joined to any. */
static void
lay_bridge (WwTown *town, const WwPoint heads[2])
{
  WwPoint across = ww_point_direction (heads[0], heads[1]), ends[2];
  WwContact hit;

  for (int i = 0; i < 2; i++) {
    WwPoint way = ww_vector_scale (across, i == 0 ? -1 : 1),
            far = ww_point_step (heads[i], way, 0.6f * town->radius);

    if (!ww_plots_find_crossing (town->plots, WW_OBSTACLE_STREET | WW_OBSTACLE_BARRIER, heads[i],
                                 far, &hit) ||
        hit.kind != WW_OBSTACLE_STREET)
      hit.at = heads[i];
    ends[i] = hit.at;
  }

  g_autoptr (GArray) line = ww_points_copy (ends, 2);

  if (ww_town_connect (town, line, WW_STREET_WIDTH)) {
    g_array_append_vals (town->bridges, heads, 2);
    ww_town_add_street (town, g_steal_pointer (&line), WW_STREET_WIDTH + 1, WW_STREET_MAIN);
  }
}

static void
lay_bridges (WwTown *town)
{
  float spacing = 0.3f * town->radius + 70 + 1.2f * town->site->river_width;
  WwPoint heads[2];

  for (guint i = 0; town->has_far_bank && i < town->river->len; i++) {
    gboolean suits = ww_rect_contains (town->frame, ww_points_at (town->river, i)) &&
                     ww_town_find_bridge (town, ww_points_at (town->river, i), heads) &&
                     !has_bridge_near (town, heads[0], spacing);

    for (int end = 0; end < 2 && suits; end++)
      suits = ww_town_measure_outline (town, heads[end]) < -45 &&
              has_room (town, heads[end], 2 * WW_STREET_WIDTH, 0);
    if (suits)
      lay_bridge (town, heads);
  }
}

/* A ring street follows the line of an older wall, at @share of the way to the outline. */
static void
lay_ring (WwTown *town, float share)
{
  g_autoptr (GArray) ring = ww_points_new ();
  guint32 stream = ww_random_next (&town->random);

  for (int i = 0; i <= 72; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) (i % 72) / 72);
    float reach = 0;

    for (int k = -2; k <= 2; k++)
      reach += ww_town_get_reach (town, ww_vector_turn (way, 0.14f * (float) k)) / 5;
    ww_points_add (
        ring, ww_point_step (town->centre, way,
                             reach * (share + 0.075f * ww_town_noise (town, stream, way, 0.9f))));
  }
  lay_along (town, ring, WW_STREET_WIDTH + 1, WW_STREET_MAIN, WW_CLOSE_BUILT);
}

/* A lane leads from a village down to each water, where its mill and its boats are. */
static void
lay_landings (WwTown *town)
{
  for (int i = 0; i < ww_rings_count (town->waters); i++) {
    WwPoint shore =
        ww_line_find_nearest (WW_POINTS (ww_rings_get (town->waters, i)), town->centre, NULL);
    WwPoint end = ww_point_step (shore, ww_point_direction (shore, town->centre), 4.5f);
    WwContact street;

    if (!ww_plots_is_open (town->plots, end) ||
        !ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, end, 2 * LONGEST_LINK, &street) ||
        ww_point_distance (end, street.at) < 22 ||
        ww_plots_find_crossing (town->plots, WW_OBSTACLE_BARRIER, end, street.at, NULL))
      continue;
    ww_town_add_street (town, ww_points_copy ((WwPoint[]){ street.at, end }, 2), WW_LANE_WIDTH,
                        WW_STREET_PLAIN);
  }
}

void
ww_town_lay_rings (WwTown *town)
{
  if (town->n_houses > 1500)
    lay_ring (town, ww_town_random (town, 0.45f, 0.6f));
  if (town->is_village)
    lay_landings (town);
  else
    lay_bridges (town);
  if (!town->is_village || town->site->has_harbor)
    lay_quays (town);
  if (town->has_walls) {
    g_autoptr (GArray) line = ww_line_offset (WW_POINTS (town->outline), TRUE, WALL_OFFSET);

    ww_points_add (line, ww_points_at (line, 0));
    lay_along (town, line, WW_LANE_WIDTH, WW_STREET_PLAIN, 0.5f);
  }
}

/* A lane joins only older streets, so one pass from the newest finds all that are needed. */
void
ww_town_prune_lanes (WwTown *town)
{
  g_autoptr (GHashTable) needed = g_hash_table_new (NULL, NULL);

  for (guint i = town->streets->len; i > 0; i--) {
    WwStreet *street = &g_array_index (town->streets, WwStreet, i - 1);

    street->is_used |= g_hash_table_contains (needed, GINT_TO_POINTER (street->owner));
    for (int end = 0; end < 2 && street->is_used; end++)
      g_hash_table_add (needed, GINT_TO_POINTER (street->joined[end]));
    if (!street->is_used)
      ww_plots_remove (town->plots, street->owner);
  }
}

static void
add_shape (WwTown *town, const WwPoint *points, int count, float width, const char *name)
{
  WwShape *shape = ww_plan_add_shape (town->map, WW_SHAPE_STREET, points, count);

  if (shape == NULL)
    return;
  shape->breadth = ww_round_to (width, 10);
  ww_set_text (&shape->entity.name, name);
}

/* The index of the point at which a road has left the town, or a track its last houses. */
static int
find_town_end (const WwTown *town, const WwStreet *street)
{
  int end = (int) street->points->len - 2;

  for (; end > 0; end--) {
    WwPoint p = ww_points_at (street->points, street->rank == WW_STREET_ROAD ? end - 1 : end);

    if (street->rank == WW_STREET_ROAD ? ww_town_measure_outline (town, p) < 0
                                       : ww_town_get_density (p, town) >= OPEN_COUNTRY)
      break;
  }
  return end;
}

/* A road is two shapes: a street with a name, and then the way to its neighbour. A track gets
 * narrower there. */
void
ww_town_add_streets (WwTown *town)
{
  WW_FOR_EACH_STREET (street, town) {
    if (!street->is_used || street->rank == WW_STREET_KEPT)
      continue;

    const WwPoint *points = (const WwPoint *) street->points->data;
    int count = (int) street->points->len,
        end = street->rank == WW_STREET_ROAD || street->rank == WW_STREET_TRACK
                  ? find_town_end (town, street)
                  : count - 1;
    gboolean is_named = street->rank <= WW_STREET_QUAY && !town->is_village && end > 0;
    g_autofree char *name =
        is_named ? ww_plan_writer_name (town->writer,
                                        street->rank == WW_STREET_QUAY ? "quay" : "main street",
                                        ww_point_between (town->centre, points[(end + 1) / 2]))
                 : NULL;

    if (end > 0)
      add_shape (town, points, end + 1, street->width, name);
    if (end + 1 < count)
      add_shape (town, points + end, count - end,
                 street->rank == WW_STREET_TRACK ? 0.62f * street->width : street->width,
                 street->sign);
  }
}
