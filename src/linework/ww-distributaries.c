#include "linework/ww-distributaries.h"

#include "base/ww-random.h"

#define LONGEST 22    /* cells */
#define SHORTEST 3    /* cells */
#define SPACING 3     /* cells of an arm, from one channel to the next */
#define HIGHEST 0.02f /* elevation above the sea, of the ground that a channel crosses */

/* Counts the cells of the river from @cell to the sea, and sets @mouth to the sea's. Returns 0 if
 * the river ends elsewhere. */
static int
count_to_sea (const WwTerrain *terrain, int cell, int *mouth)
{
  int river = terrain->cells.river[cell], count = 0;

  for (; river != WW_NONE && cell != WW_NONE && terrain->cells.river[cell] == river;
       cell = terrain->cells.downstream[cell])
    count++;
  *mouth = cell;
  return cell != WW_NONE && ww_terrain_is_sea (terrain, cell) ? count : 0;
}

guint8 *
ww_mark_delta_arms (const WwTerrain *terrain)
{
  g_return_val_if_fail (terrain != NULL, NULL);

  guint8 *arms = g_new0 (guint8, terrain->mesh->n_cells);

  for (int head = 0; head < terrain->mesh->n_cells; head++) {
    int fork = terrain->cells.fork[head], mouth, other;

    if (fork == WW_NONE || count_to_sea (terrain, head, &mouth) == 0 ||
        count_to_sea (terrain, fork, &other) == 0)
      continue;
    for (int cell = head; cell != mouth; cell = terrain->cells.downstream[cell])
      arms[cell] = TRUE;
    for (int cell = terrain->cells.downstream[fork]; cell != other;
         cell = terrain->cells.downstream[cell])
      arms[cell] = TRUE;
  }
  return arms;
}

/* The neighbour of @cell that lies most nearly towards @goal. */
static int
step_towards (const WwMesh *mesh, int cell, WwPoint goal)
{
  WwPoint way = ww_point_direction (mesh->sites[cell], goal);
  float most = -G_MAXFLOAT;
  int best = cell;

  WW_FOR_EACH_SIDE (side, mesh, cell) {
    WwPoint step = ww_point_direction (mesh->sites[cell], mesh->sites[side->cell]);

    if (ww_vector_dot (step, way) > most) {
      most = ww_vector_dot (step, way);
      best = side->cell;
    }
  }
  return best;
}

GArray *
ww_find_distributary (const WwTerrain *terrain, int cell, float sea_level)
{
  g_return_val_if_fail (terrain != NULL, NULL);

  const WwPoint *sites = terrain->mesh->sites;
  int mouth, left = count_to_sea (terrain, cell, &mouth);

  if (left < SHORTEST || left > LONGEST || left % SPACING != 1)
    return NULL;

  /* Channels leave on either side in turn, and then bend towards the sea. */
  WwPoint way = ww_point_between (sites[cell], sites[mouth]);
  float turn = (left / SPACING % 2 == 0 ? 1.f : -1.f) * (0.6f + 0.4f * ww_hash_unit (cell, 1));
  g_autoptr (GArray) channel = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (channel, cell);
  while (channel->len <= LONGEST && ww_terrain_is_land (terrain, cell)) {
    float aside = turn * ww_lerp (1.4f, 0.35f, ww_saturate ((float) channel->len / (float) left));
    WwPoint goal =
        ww_point_step (ww_point_step (sites[cell], way, 1), ww_vector_right (way), aside);

    cell = step_towards (terrain->mesh, cell, goal);
    if (terrain->cells.elevation[cell] > sea_level + HIGHEST)
      return NULL;
    g_array_append_val (channel, cell);
    if (terrain->cells.river[cell] != WW_NONE)
      break;
  }
  return channel->len > SHORTEST &&
                 (ww_terrain_is_sea (terrain, cell) || terrain->cells.river[cell] != WW_NONE)
             ? g_steal_pointer (&channel)
             : NULL;
}
