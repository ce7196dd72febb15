#include "edit/ww-basin.h"

#include "base/ww-noise.h"
#include "edit/ww-coarse-relief.h"
#include "edit/ww-lowland.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"

/* Lengths are in km, and heights are elevations. */
#define WIDTH_BY_LENGTH 0.42f /* from the river to its watershed, at most */
#define WIDEST 330.f
#define NARROWEST 40.f     /* A river with less than this keeps to its valley. */
#define FULL_SIZE 100.f    /* of a river whose basin has all that width */
#define RAGGEDNESS 0.3f    /* of the watershed, by the width */
#define HEADWATERS 0.35f   /* of its length */
#define GRADE 1.15e-4f     /* a km, below those */
#define SLANT 0.75f        /* the cosine of the angle at which tributaries join it */
#define SWELLS 0.012f      /* that part its tributaries */
#define VALLEY 90.f        /* to either side */
#define KEPT 0.15f         /* of the hills that it had */
#define BANK 2.6f          /* cells, within which no stream runs beside it */
#define BANK_SLOPE 1.3e-4f /* a km */
#define SHORE 70.f         /* from water and from other drawn rivers, over which it fades out */
#define FOOTHILL 0.065f    /* above its floor, from which ground is left more and more as it is */

typedef struct {
  const WwTerrain *terrain;
  const WwRiverBed *bed;
  WwSearch *from_river; /* Its owners are places in the bed. */
  WwSearch *from_mouth; /* Likewise. A km along the river counts for less than one over land. */
  WwSearch *from_others;
  float km, width;
  guint32 seed;
} Shaping;

static float
cost_over_land (int from, const WwSide *side, int owner, gpointer terrain)
{
  if (!ww_terrain_is_land (terrain, side->cell) || ww_terrain_has_drawn_river (terrain, side->cell))
    return WW_IMPASSABLE;
  return side->distance;
}

static float
find_width (const WwMesh *mesh, const WwRiverBed *bed)
{
  float reach =
      ww_point_distance (mesh->sites[bed->cells[0]], mesh->sites[bed->cells[bed->count - 1]]);

  return ww_min (WIDTH_BY_LENGTH * reach * ww_reference_km (mesh), WIDEST) *
         ww_pow (ww_min (bed->last_size / FULL_SIZE, 1), 0.3f);
}

/* A river has worn its bed down until it falls steeply only near its source. Lying so low, it draws
 * the streams of the country around it. */
static void
grade_bed (const Shaping *ctx, float *elevation)
{
  const int *cells = ctx->bed->cells;
  const WwPoint *sites = ctx->terrain->mesh->sites;
  float graded = elevation[cells[ctx->bed->count - 1]];

  for (int i = ctx->bed->count - 2; i >= 0; i--) {
    graded += GRADE * ctx->km * ww_point_distance (sites[cells[i]], sites[cells[i + 1]]);
    elevation[cells[i]] =
        ww_lerp (elevation[cells[i]], ww_min (graded, elevation[cells[i]]),
                 ww_smoothstep (0, HEADWATERS, (float) i / (float) ctx->bed->count));
  }
}

/* The shores and the other drawn rivers that lie around the land which the river reaches. */
static void
search_others (const Shaping *ctx)
{
  const WwTerrain *terrain = ctx->terrain;

  for (int i = 0; i < ctx->from_river->n_reached; i++)
    WW_FOR_EACH_SIDE (side, terrain->mesh, ctx->from_river->reached[i])
      if (cost_over_land (0, side, 0, (gpointer) terrain) == WW_IMPASSABLE &&
          terrain->cells.river[side->cell] != ctx->bed->river)
        ww_search_add_source (ctx->from_others, side->cell, 0, 0);
  ww_search_spread (ctx->from_others, SHORE / ctx->km, cost_over_land, (gpointer) terrain);
}

/* The land falls towards the mouth as well as towards the river, so its streams gather in fans. */
static void
search_from_mouth (const Shaping *ctx)
{
  const WwPoint *sites = ctx->terrain->mesh->sites;
  const int *cells = ctx->bed->cells;
  float cost = 0;

  for (int i = ctx->bed->count - 1; i >= 0; i--) {
    ww_search_add_source (ctx->from_mouth, cells[i], i, cost);
    cost += SLANT * ww_point_distance (sites[cells[i]], sites[cells[MAX (i - 1, 0)]]);
  }
  ww_search_spread (ctx->from_mouth, cost + 1.01f * ctx->width / ctx->km, cost_over_land,
                    (gpointer) ctx->terrain);
}

/* A basin is shaped like a leaf, whose stalk is the mouth. */
static float
shape_cell (const Shaping *ctx, int cell)
{
  const float *elevation = ctx->terrain->cells.elevation;
  WwPoint p = { ctx->terrain->mesh->sites[cell].x * ctx->km,
                ctx->terrain->mesh->sites[cell].y * ctx->km };
  int place = ctx->from_river->owner[cell];
  float away = ctx->from_river->cost[cell] * ctx->km,
        along = (float) place / (float) ctx->bed->count;
  float width =
      ctx->width * ww_smoothstep (1.5f, 0.55f, along) *
      (1 - RAGGEDNESS +
       RAGGEDNESS * ww_clamp (2 * ww_noise (ctx->seed, p.x / ctx->width, p.y / ctx->width), -1, 1));
  int junction = ctx->bed->cells[ctx->from_mouth->owner[cell]];
  float way = (ctx->from_mouth->cost[cell] - ctx->from_mouth->cost[junction]) * ctx->km;
  float floor =
      ww_max (elevation[junction] + GRADE / SLANT * way, elevation[ctx->bed->cells[place]]) +
      SWELLS * ww_saturate (away / NARROWEST) *
          ww_noise_billow (ctx->seed + 16, p.x / 110, p.y / 110, 2);
  float plain = (1 - KEPT) * ww_smoothstep (1, 0.5f, away / width) *
                ww_smoothstep (2 * FOOTHILL, FOOTHILL, elevation[cell] - floor);
  /* Where it crosses hills, it has a valley and not a trench. */
  float valley = ww_smoothstep (1, -0.3f, away / ww_min (VALLEY, 0.6f * width));
  float share =
      ww_max (plain, valley) *
      ww_smoothstep (0, SHORE, ww_min (ctx->from_others->cost[cell], SHORE / ctx->km) * ctx->km);

  return ww_lerp (elevation[cell], ww_min (floor, elevation[cell]), share);
}

/* The old stream of a valley would run on beside the river, so the banks are made to fall to it. */
static void
slope_banks (const Shaping *ctx, float *elevation, guint8 *shaped)
{
  const WwSearch *search = ctx->from_river;
  float width = BANK * ctx->terrain->mesh->spacing;

  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i];
    float away = search->cost[cell];

    if (away == 0 || away > width || ww_terrain_is_painted_land (ctx->terrain, cell))
      continue;

    float bank = elevation[ctx->bed->cells[search->owner[cell]]] + BANK_SLOPE * away * ctx->km;

    /* High ground is left, so that a gorge stays narrow. */
    elevation[cell] = ww_lerp (elevation[cell], ww_min (bank, 1),
                               ww_smoothstep (FOOTHILL, FOOTHILL / 3, elevation[cell] - bank));
    shaped[cell] = TRUE;
  }
}

void
ww_shape_basin (WwMap *map, const WwRiverBed *bed)
{
  g_return_if_fail (map != NULL && bed != NULL && bed->count >= 2);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  float width = find_width (terrain->mesh, bed);

  if (map->info->origin != WW_ORIGIN_OCEAN || width < NARROWEST)
    return;

  g_autoptr (WwSearch) from_river = ww_search_new (terrain->mesh),
                       from_mouth = ww_search_new (terrain->mesh),
                       from_others = ww_search_new (terrain->mesh);
  g_autofree guint8 *shaped = g_new0 (guint8, terrain->mesh->n_cells);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  Shaping ctx = { .terrain = terrain,
                  .bed = bed,
                  .from_river = from_river,
                  .from_mouth = from_mouth,
                  .from_others = from_others,
                  .km = ww_reference_km (terrain->mesh),
                  .width = width,
                  .seed = ww_map_noise_seed (map, "basin") };

  grade_bed (&ctx, elevation);
  for (int i = 0; i < bed->count; i++)
    ww_search_add_source (from_river, bed->cells[i], i, 0);
  ww_search_spread (from_river, width / ctx.km, cost_over_land, (gpointer) terrain);
  search_others (&ctx);
  search_from_mouth (&ctx);
  for (int i = 0; i < from_river->n_reached; i++) {
    int cell = from_river->reached[i];

    if (from_river->cost[cell] > 0 && !ww_terrain_is_painted_land (terrain, cell)) {
      float height = shape_cell (&ctx, cell);

      shaped[cell] = height != elevation[cell];
      elevation[cell] = height;
    }
  }
  ww_cut_gullies (map, shaped);
  slope_banks (&ctx, elevation, shaped);
  ww_fill_dammed_valleys (map, shaped);
}
