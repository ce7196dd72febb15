#include "model/ww-terrain.h"

#include <string.h>

/* Height is HEIGHT_SCALE · (e^(HEIGHT_CURVE · r) − 1) for r from 0 at sea level to 1 at the top,
 * which is about 5,600 m. Depth grows with the square of the way down, to DEEPEST. */
#define HEIGHT_SCALE 157.3f /* m */
#define HEIGHT_CURVE 3.6f
#define DEEPEST 6000.f /* m */

#define REAL(name, least, most)                                                                    \
  .key = (name), .storage = WW_STORAGE_FLOAT, .min = (least), .max = (most)
#define COUNT(name) .key = (name), .storage = WW_STORAGE_INT, .max = G_MAXINT
#define REFERENCE(name) COUNT (name), .initial = WW_NONE, .min = WW_NONE
#define IDS(name, kind) REFERENCE (name), .holds_ids = TRUE, .table = WW_TABLE_##kind
#define CELLS(name) REFERENCE (name), .holds_cells = TRUE
#define PAINT .role = WW_COLUMN_ROLE_PAINT
#define PEOPLE .role = WW_COLUMN_ROLE_PEOPLE
#define CLASS(name, classes, last)                                                                 \
  .key = (name), .storage = WW_STORAGE_CLASS, .choices = &(classes), .max = (last)

G_STATIC_ASSERT (G_STRUCT_OFFSET (WwCells, religion) == WW_COLUMN_RELIGION * sizeof (gpointer));

const WwColumnInfo ww_columns[] = {
  [WW_COLUMN_ELEVATION] = { REAL ("elevation", 0, 1), .is_required = TRUE, .is_public = TRUE },
  [WW_COLUMN_LANDFORM] = { CLASS ("landform", ww_landform_choices, WW_N_LANDFORMS - 1),
                           .initial = WW_LANDFORM_MARINE_DEEP, .is_required = TRUE,
                           .is_public = TRUE },
  [WW_COLUMN_BIOME] = { CLASS ("biome", ww_biome_choices, WW_N_BIOMES - 1),
                        .initial = WW_BIOME_MARINE, .is_public = TRUE },
  [WW_COLUMN_TEMPERATURE] = { REAL ("temperature", -273, 1000), .is_public = TRUE },
  [WW_COLUMN_PRECIPITATION] = { REAL ("precipitation", 0, 1e5), .is_public = TRUE },
  [WW_COLUMN_RAIN_SHADOW] = { REAL ("rain_shadow", 0, 1), .is_public = TRUE },
  [WW_COLUMN_FLOW] = { REAL ("flow", 0, 1e24), .is_public = TRUE },
  [WW_COLUMN_DOWNSTREAM] = { CELLS ("downstream"), .is_public = TRUE },
  [WW_COLUMN_RIVER] = { IDS ("river", RIVERS), .is_public = TRUE },
  [WW_COLUMN_BODY] = { IDS ("body", FEATURES), .is_public = TRUE },
  [WW_COLUMN_RANGE] = { IDS ("range", FEATURES), .is_public = TRUE },
  [WW_COLUMN_MARITIME_ZONE] = { CLASS ("zone", ww_maritime_zone_choices,
                                       WW_MARITIME_ZONE_INTERNATIONAL),
                                .initial = WW_MARITIME_ZONE_INTERNATIONAL, .is_public = TRUE },
  [WW_COLUMN_PAINTED_LANDFORM] = { CLASS ("painted_landform", ww_landform_choices,
                                          WW_N_LANDFORMS - 1),
                                   PAINT, .initial = WW_NONE, .min = WW_NONE },
  [WW_COLUMN_PAINTED_BIOME] = { CLASS ("painted_biome", ww_biome_choices, WW_N_BIOMES - 1), PAINT,
                                .initial = WW_NONE, .min = WW_NONE },
  [WW_COLUMN_SPRING] = { REAL ("spring", 0, 1e6), PAINT },
  [WW_COLUMN_POPULATION] = { COUNT ("population"), PEOPLE, .is_public = TRUE },
  [WW_COLUMN_ECONOMY] = { COUNT ("economy"), PEOPLE, .is_public = TRUE },
  [WW_COLUMN_NATION] = { IDS ("nation", NATIONS), PEOPLE, .is_public = TRUE },
  [WW_COLUMN_PROVINCE] = { IDS ("province", PROVINCES), PEOPLE, .is_public = TRUE },
  [WW_COLUMN_ETHNIC] = { IDS ("ethnic", ETHNICS), PEOPLE, .is_public = TRUE },
  [WW_COLUMN_TRACT] = { IDS ("tract", FEATURES), PEOPLE, .is_optional = TRUE, .is_public = TRUE },
  [WW_COLUMN_RIVER_SIZE] = { REAL ("river_size", WW_DRY, 1e6), PAINT },
  [WW_COLUMN_CHANNEL] = { CELLS ("channel"), PAINT },
  [WW_COLUMN_FORK] = { CELLS ("fork"), PAINT, .is_public = TRUE },
  [WW_COLUMN_TREE_COVER] = { REAL ("tree_cover", 0, 1), PAINT, .is_public = TRUE },
  [WW_COLUMN_RELIGION] = { IDS ("religion", RELIGIONS), PEOPLE, .is_optional = TRUE,
                           .is_public = TRUE },
};

gsize
ww_column_item_size (WwColumn column)
{
  return ww_columns[column].storage == WW_STORAGE_CLASS ? 1 : 4;
}

GArray *
ww_column_compare (WwColumn column, gconstpointer a, gconstpointer b, int n_cells)
{
  enum {
    BLOCK = 64
  };
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));
  gsize size = ww_column_item_size (column);
  const char *left = a, *right = b;

  for (int first = 0; a != b && first < n_cells; first += BLOCK) {
    int end = MIN (first + BLOCK, n_cells);

    if (memcmp (left + first * size, right + first * size, (end - first) * size) == 0)
      continue;

    int differing[BLOCK], count = 0;

    /* With a size that it knows, the compiler needs no call. */
    for (int cell = first; cell < end; cell++) {
      differing[count] = cell;
      count += size == 1 ? left[cell] != right[cell]
                         : memcmp (left + cell * size, right + cell * size, sizeof (float)) != 0;
    }
    g_array_append_vals (cells, differing, count);
  }
  return cells;
}

gboolean
ww_terrain_mark_differences (const WwTerrain *a, const WwTerrain *b, WwColumn column,
                             guint8 *marked)
{
  g_autoptr (GArray) cells =
      ww_column_compare (column, a->cells.all[column], b->cells.all[column], a->mesh->n_cells);

  for (guint i = 0; i < cells->len; i++)
    marked[g_array_index (cells, int, i)] = TRUE;
  return cells->len > 0;
}

static void
share_column (gconstpointer *to, gconstpointer from)
{
  gconstpointer old = *to;

  *to = from != NULL ? g_atomic_rc_box_acquire ((gpointer) from) : NULL;
  if (old != NULL)
    g_atomic_rc_box_release ((gpointer) old);
}

WwTerrain *
ww_terrain_new (const WwMesh *mesh)
{
  WwTerrain *terrain = g_atomic_rc_box_new0 (WwTerrain);

  terrain->mesh = ww_mesh_ref (mesh);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    gsize size = mesh->n_cells * ww_column_item_size (column);
    gpointer values = g_atomic_rc_box_alloc (size);

    /* Every initial value is one byte, repeated. */
    memset (values, (int) ww_columns[column].initial, size);
    terrain->cells.all[column] = values;
  }
  ww_terrain_set_baseline (terrain);
  return terrain;
}

WwTerrain *
ww_terrain_copy (const WwTerrain *terrain)
{
  WwTerrain *copy = g_atomic_rc_box_new0 (WwTerrain);

  copy->mesh = ww_mesh_ref (terrain->mesh);
  copy->extra = terrain->extra != NULL ? g_ref_string_acquire (terrain->extra) : NULL;
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    share_column (&copy->cells.all[column], terrain->cells.all[column]);
  ww_terrain_take_baseline (copy, &terrain->baseline);
  return copy;
}

WwTerrain *
ww_terrain_ref (const WwTerrain *terrain)
{
  return g_atomic_rc_box_acquire ((WwTerrain *) terrain);
}

static void
terrain_clear (gpointer data)
{
  WwTerrain *terrain = data;

  ww_mesh_unref (terrain->mesh);
  g_clear_pointer (&terrain->extra, g_ref_string_release);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    share_column (&terrain->cells.all[column], NULL);
    share_column (&terrain->baseline.all[column], NULL);
  }
}

void
ww_terrain_unref (WwTerrain *terrain)
{
  g_atomic_rc_box_release_full (terrain, terrain_clear);
}

gpointer
ww_terrain_edit (WwTerrain *terrain, WwColumn column)
{
  gpointer values = (gpointer) terrain->cells.all[column];

  if (!(terrain->unshared & 1u << column)) {
    terrain->cells.all[column] = g_atomic_rc_box_dup (g_atomic_rc_box_get_size (values), values);
    terrain->unshared |= 1u << column;
    g_atomic_rc_box_release (values);
  }
  return (gpointer) terrain->cells.all[column];
}

void
ww_terrain_take_baseline (WwTerrain *terrain, const WwCells *other)
{
  WW_FOR_EACH_NATURAL_COLUMN (column)
    share_column (&terrain->baseline.all[column], other->all[column]);
}

void
ww_terrain_take_column (WwTerrain *terrain, WwColumn column, WwTerrain *other)
{
  gconstpointer ours = terrain->cells.all[column];
  guint32 difference = (terrain->unshared ^ other->unshared) & 1u << column;

  terrain->cells.all[column] = other->cells.all[column];
  other->cells.all[column] = ours;
  terrain->unshared ^= difference;
  other->unshared ^= difference;
}

void
ww_terrain_set_baseline (WwTerrain *terrain)
{
  ww_terrain_take_baseline (terrain, &terrain->cells);
  terrain->unshared = 0;
}

void
ww_terrain_restore_baseline (WwTerrain *terrain)
{
  WW_FOR_EACH_NATURAL_COLUMN (column)
    share_column (&terrain->cells.all[column], terrain->baseline.all[column]);
  terrain->unshared = 0;
}

gboolean
ww_terrain_is_edited (const WwTerrain *terrain)
{
  WW_FOR_EACH_NATURAL_COLUMN (column) {
    gconstpointer now = terrain->cells.all[column], then = terrain->baseline.all[column];

    if (now != then &&
        memcmp (now, then, terrain->mesh->n_cells * ww_column_item_size (column)) != 0)
      return TRUE;
  }
  return FALSE;
}

/* Wild forest is thinner where it is dry, and where it is cold. */
float
ww_terrain_get_tree_cover (const WwTerrain *terrain, int cell)
{
  const WwCells *cells = &terrain->cells;

  if (!ww_biome_is_forest (cells->biome[cell]))
    return 0;
  if (cells->tree_cover[cell] > 0)
    return cells->tree_cover[cell];
  if (cells->painted_biome[cell] != WW_UNPAINTED)
    return WW_USUAL_TREE_COVER;
  return (0.6f + 0.4f * ww_smoothstep (400, 1300, cells->precipitation[cell])) *
         (0.55f + 0.45f * ww_smoothstep (-3, 3, cells->temperature[cell]));
}

int
ww_terrain_find_sea_beside (const WwTerrain *terrain, int cell)
{
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (ww_terrain_is_sea (terrain, side->cell))
      return side->cell;
  return WW_NONE;
}

int *
ww_terrain_label_land (const WwTerrain *terrain)
{
  int *labels = g_new (int, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    labels[cell] = ww_terrain_is_land (terrain, cell) ? 0 : WW_NONE;
  return labels;
}

float
ww_elevation_to_metres (float elevation, float sea_level)
{
  if (elevation < sea_level)
    return -DEEPEST * ww_square (1 - elevation / sea_level);
  return HEIGHT_SCALE * (ww_exp (HEIGHT_CURVE * (elevation - sea_level) / (1 - sea_level)) - 1);
}

float
ww_metres_to_elevation (float metres, float sea_level)
{
  if (metres < 0)
    return sea_level * ww_max (1 - sqrtf (-metres / DEEPEST), 0);
  return ww_lerp (sea_level, 1, ww_min (ww_log (1 + metres / HEIGHT_SCALE) / HEIGHT_CURVE, 1));
}
