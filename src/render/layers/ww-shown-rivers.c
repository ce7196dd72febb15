#include "render/layers/ww-shown-rivers.h"

#include "model/ww-authorship.h"

#define GROWTH 0.33f /* power of the detail level */
#define LEAST_GROWTH 0.5f
#define MOST_GROWTH 2.5f
#define LEVELS 2          /* to each doubling of the zoom */
#define BROOK_RANK 12.f   /* a river with more flow shows however short it is */
#define LEAST_REST 0.3f   /* of the shortest stream, that must be left outside the mountains */
#define WOOD_FACTOR 3.f   /* how much longer a brook must be to show among painted trees */
#define TAPER 36.f        /* units */
#define STREAM_WIDTH 2.2f /* a river that is wider cuts a valley through the mountains */
#define SOURCE_WIDTH 0.3f /* a river that begins wider comes out of a lake or another river */

WwSymbolLevel
ww_symbol_level_find (const WwScene *scene, float zoom)
{
  g_return_val_if_fail (scene != NULL, (WwSymbolLevel){ 0 });

  float detail_level =
      exp2f (rintf (LEVELS * log2f (ww_scene_get_detail_level (scene, zoom))) / LEVELS);
  float level_zoom = detail_level / ww_scene_get_detail_level (scene, 1);

  return (WwSymbolLevel){
    .zoom = level_zoom,
    .unit = ww_clamp (powf (detail_level, GROWTH), LEAST_GROWTH, MOST_GROWTH) / level_zoom
  };
}

/* A peak reaches far above its foot, and to both sides of it. @size is its width. */
static gboolean
is_behind_peaks (const WwTerrain *terrain, WwPoint p, float size)
{
  static const WwPoint feet[] = { { 0, 0 },         { 0, 0.25f },    { 0, 0.5f },
                                  { -0.25f, 0.1f }, { 0.25f, 0.1f }, { -0.5f, 0.05f },
                                  { 0.5f, 0.05f },  { 0, -0.15f } };

  for (gsize i = 0; i < G_N_ELEMENTS (feet); i++) {
    int cell = ww_mesh_find_cell (terrain->mesh,
                                  (WwPoint){ p.x + size * feet[i].x, p.y + size * feet[i].y });

    if (terrain->cells.landform[cell] == WW_LANDFORM_MOUNTAIN)
      return TRUE;
  }
  return FALSE;
}

static float
measure (const WwCurve *curve, int start)
{
  float length = 0;

  for (int i = start + 1; i < curve->n_nodes; i++)
    length += ww_point_distance (curve->nodes[i - 1].at, curve->nodes[i].at);
  return length;
}

/* The node at which a river begins to show. That is its last if none of it does. */
static int
find_start (const WwScene *scene, const WwCourse *river, float unit)
{
  const WwTerrain *terrain = ww_map_get_terrain (scene->map);
  const WwCurve *curve = river->curve;
  gconstpointer entity = ww_table_find (scene->map->rivers, river->id);
  int last = curve->n_nodes - 1, start = 0;
  float shortest = scene->style->shortest_stream * unit;

  /* The channels of a delta have no rank. */
  if (river->rank == 0 || curve->nodes[0].width > SOURCE_WIDTH ||
      (entity != NULL && ww_entity_is_authored (WW_TABLE_RIVERS, entity)))
    return 0;
  if (river->rank < BROOK_RANK && ww_view_is_natural (scene->map->view) &&
      ww_is_painted_wood (terrain, ww_mesh_find_cell (terrain->mesh, curve->nodes[last / 2].at)))
    shortest *= WOOD_FACTOR;
  if (river->rank < BROOK_RANK && measure (curve, 0) < shortest)
    return last;
  while (start < last && curve->nodes[start].width < STREAM_WIDTH &&
         ww_view_shows (scene->map->view, WW_LAYER_RELIEF) &&
         is_behind_peaks (terrain, curve->nodes[start].at,
                          ww_landform_symbols[WW_LANDFORM_MOUNTAIN].size *
                              scene->style->mountains.size * unit))
    start++;
  return river->rank < BROOK_RANK && measure (curve, start) < LEAST_REST * shortest ? last : start;
}

/* The rest swells from a point over @taper map units. */
static WwCurve *
cut_source (const WwCurve *curve, int start, float taper)
{
  int count = curve->n_nodes - start;
  g_autofree WwNode *nodes = g_memdup2 (curve->nodes + start, count * sizeof *nodes);
  float along = 0;

  for (int i = 0; i + 1 < count && along < taper; i++) {
    nodes[i].width = ww_lerp (curve->nodes[0].width, nodes[i].width, along / taper);
    along += ww_point_distance (nodes[i].at, nodes[i + 1].at);
  }
  return ww_curve_new (nodes, count, FALSE, WW_MEANDER_PERSISTENCE);
}

void
ww_visit_shown_rivers (const WwScene *scene, float zoom, WwRect rect, WwRiverFunc func,
                       gpointer data)
{
  g_return_if_fail (scene != NULL && func != NULL);

  const GArray *rivers = ww_linework_get_rivers (scene->linework);
  gboolean has_symbols = ww_scene_has_terrain_symbols (scene);
  float unit = ww_symbol_level_find (scene, zoom).unit;

  for (guint i = 0; i < rivers->len; i++) {
    const WwCourse *river = &g_array_index (rivers, WwCourse, i);

    if (!ww_rect_overlaps (river->curve->bounds, rect))
      continue;

    int start = has_symbols ? find_start (scene, river, unit) : 0;

    if (start == 0) {
      func (river->curve, data);
    } else if (start < river->curve->n_nodes - 1) {
      g_autoptr (WwCurve) rest = cut_source (river->curve, start, TAPER * unit);

      func (rest, data);
    }
  }
}
