#include "edit/ww-river-carrying.h"

#include "edit/ww-river-bed.h"

typedef struct {
  WwMap *map;
  const WwTerrain *from;
  gboolean keep_ids;
  WwCarryFunc carry;
  gconstpointer data;
} Carrying;

/* The cell of the new map that @cell goes to, or WW_NONE. */
static int
carry_cell (const Carrying *ctx, int cell)
{
  WwPoint p = cell != WW_NONE ? ctx->from->mesh->sites[cell] : (WwPoint){ 0, 0 };

  return cell != WW_NONE && ctx->carry (&p, ctx->data)
             ? ww_mesh_find_cell (ww_map_get_terrain (ctx->map)->mesh, p)
             : WW_NONE;
}

/* Whether @cell has a drawn river that is carried along. */
static gboolean
is_carried (const Carrying *ctx, int cell)
{
  return cell != WW_NONE && ww_terrain_has_drawn_river (ctx->from, cell) &&
         ctx->from->cells.river[cell] != WW_NONE && carry_cell (ctx, cell) != WW_NONE;
}

static void
carry_run (const Carrying *ctx, int source)
{
  const WwCells *old = &ctx->from->cells;
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  int last = source, next;

  for (int cell = source; is_carried (ctx, cell) && old->river[cell] == old->river[source];
       cell = old->downstream[cell])
    g_array_append_val (points, terrain->mesh->sites[carry_cell (ctx, last = cell)]);
  if ((next = carry_cell (ctx, old->downstream[last])) != WW_NONE)
    g_array_append_val (points, terrain->mesh->sites[next]);

  g_autoptr (GArray) line =
      ww_list_cells_along (terrain->mesh, (const WwPoint *) points->data, (int) points->len);
  WwRiverBed bed = { .cells = (const int *) line->data,
                     .fork = carry_cell (ctx, old->fork[source]),
                     .first_size = old->river_size[source],
                     .last_size = old->river_size[last] };

  while (bed.count < (int) line->len - (next != WW_NONE) &&
         ww_terrain_is_land (terrain, bed.cells[bed.count]))
    bed.count++;
  if (bed.count < 2)
    return;
  bed.mouth = bed.count < (int) line->len ? bed.cells[bed.count] : WW_NONE;
  bed.river = ctx->keep_ids ? old->river[source] : ww_river_bed_choose_record (&bed, ctx->map);
  ww_river_bed_cut (&bed, ctx->map);
}

void
ww_carry_drawn_rivers (WwMap *map, const WwMap *from, gboolean keep_ids, WwCarryFunc carry,
                       gconstpointer data)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && ww_map_get_terrain (from) != NULL);

  const WwTerrain *old = ww_map_get_terrain (from);
  Carrying ctx = { .map = map, .from = old, .keep_ids = keep_ids, .carry = carry, .data = data };
  g_autofree guint8 *is_fed = g_new0 (guint8, old->mesh->n_cells);

  for (int cell = 0; cell < old->mesh->n_cells; cell++) {
    int below = old->cells.downstream[cell];

    if (below != WW_NONE && is_carried (&ctx, cell) &&
        old->cells.river[below] == old->cells.river[cell])
      is_fed[below] = TRUE;
  }
  for (int cell = 0; cell < old->mesh->n_cells; cell++)
    if (!is_fed[cell] && is_carried (&ctx, cell))
      carry_run (&ctx, cell);
}
