#include "model/ww-area-colors.h"

#include "model/ww-entity-class.h"

#define N_TINTS ((int) G_N_ELEMENTS (tints))
#define N_VISIONS 4
#define N_SHADES 6
#define AMPLE_CONTRAST 15.f /* more counts for no more, so that all tints get used */

/* They vary in lightness as much as in hue, which is what keeps them apart without red or green.
 * None is blue, or its land would be taken for sea. */
static const WwColor tints[] = {
  0xda8268, 0xf5e07b, 0x9bc699, 0xa893cd, 0xf5b350, 0x6db6a9, 0xf0b2cb,
  0xc7db8b, 0xc5a37f, 0xc68089, 0xc4ebcc, 0xe7d1f4, 0xa9a750, 0xb9b6bd,
};

/* From linear RGB to what is seen of it: Machado's model of colour blindness, at full severity. */
static const float visions[N_VISIONS][3][3] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152f, 1.053f, -0.205f }, { 0.115f, 0.786f, 0.099f }, { -0.004f, -0.048f, 1.052f } },
  { { 0.367f, 0.861f, -0.228f }, { 0.280f, 0.673f, 0.047f }, { -0.012f, 0.043f, 0.969f } },
  { { 1.256f, -0.077f, -0.179f }, { -0.078f, 0.931f, 0.147f }, { 0.005f, 0.691f, 0.304f } },
};

typedef struct {
  float lab[N_VISIONS][3];
} Look;

typedef struct {
  WwColor *colors;
  Look *looks;
  GPtrArray *neighbors; /* for each row, an array of rows */
  Look tint_looks[N_TINTS];
  int uses[N_TINTS];
} Coloring;

static float
dot (const float *a, const float *b)
{
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static Look
look_of (WwColor color)
{
  static const float to_xyz[3][3] = { { 0.4339f, 0.3762f, 0.1899f },
                                      { 0.2126f, 0.7152f, 0.0722f },
                                      { 0.0177f, 0.1095f, 0.8728f } };
  float linear[3], seen[3], xyz[3];
  Look look;

  for (int i = 0; i < 3; i++)
    linear[i] = ww_pow (((float) (color >> (16 - 8 * i) & 0xff) / 255 + 0.055f) / 1.055f, 2.4f);
  for (int vision = 0; vision < N_VISIONS; vision++) {
    for (int i = 0; i < 3; i++)
      seen[i] = ww_saturate (dot (visions[vision][i], linear));
    for (int i = 0; i < 3; i++)
      xyz[i] = ww_pow (dot (to_xyz[i], seen), 1 / 3.f);
    look.lab[vision][0] = 116 * xyz[1];
    look.lab[vision][1] = 500 * (xyz[0] - xyz[1]);
    look.lab[vision][2] = 200 * (xyz[1] - xyz[2]);
  }
  return look;
}

static float
contrast (const Look *a, const Look *b)
{
  float least = G_MAXFLOAT;

  for (int vision = 0; vision < N_VISIONS; vision++) {
    const float *p = a->lab[vision], *q = b->lab[vision];
    float step[] = { p[0] - q[0], p[1] - q[1], p[2] - q[2] };

    least = ww_min (least, dot (step, step));
  }
  return sqrtf (least);
}

float
ww_color_contrast (WwColor a, WwColor b)
{
  Look left = look_of (a), right = look_of (b);

  return contrast (&left, &right);
}

WwColor
ww_tint_square (int column, int row, int turn)
{
  /* The last tint is left out, because on a chart grey marks what the players do not know. */
  int count = N_TINTS - 1;

  return tints[((column + 3 * row + 5 * turn) % count + count) % count];
}

static int
find_tint (WwColor color)
{
  for (int i = 0; i < N_TINTS; i++)
    if (tints[i] == color)
      return i;
  return WW_NONE;
}

static void
find_neighbors (Coloring *ctx, const WwMap *map, WwTableKind kind)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int owner = ww_map_get_owner (map, kind, cell);

    if (owner == WW_NONE)
      continue;
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      int other = ww_map_get_owner (map, kind, side->cell);

      if (other == WW_NONE || other == owner)
        continue;

      GArray *rows = ctx->neighbors->pdata[ww_table_index (map->tables[kind], owner)];
      int row = ww_table_index (map->tables[kind], other);

      /* Repeats do no harm. */
      if (rows->len == 0 || g_array_index (rows, int, rows->len - 1) != row)
        g_array_append_val (rows, row);
    }
  }
}

/* How unlike @look is to those neighbours of @row that are among the first @among rows. */
static float
merit_of (const Coloring *ctx, const Look *look, int row, int among)
{
  const GArray *rows = ctx->neighbors->pdata[row];
  float merit = AMPLE_CONTRAST;

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, int, i) < among)
      merit = ww_min (merit, contrast (look, &ctx->looks[g_array_index (rows, int, i)]));
  return merit;
}

static void
choose_tint (Coloring *ctx, int row, int among)
{
  float best_merit = -1;
  int best = 0;

  for (int i = 0; i < N_TINTS; i++) {
    float merit = merit_of (ctx, &ctx->tint_looks[i], row, among);

    if (merit > best_merit || (merit == best_merit && ctx->uses[i] < ctx->uses[best])) {
      best_merit = merit;
      best = i;
    }
  }
  ctx->colors[row] = tints[best];
  ctx->looks[row] = ctx->tint_looks[best];
  ctx->uses[best]++;
}

/* Even shades are lighter than @color and odd ones darker, and more so as they go on. */
static WwColor
get_shade (WwColor color, int shade)
{
  float goal = shade % 2 == 0 ? 255 : 0;
  float share = (shade % 2 == 0 ? 0.25f : 0.14f) * (float) (1 + (shade >> 1));
  WwColor shaded = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    shaded |= (WwColor) rintf (ww_lerp ((float) (color >> shift & 0xff), goal, share)) << shift;
  return shaded;
}

static float
contrast_with_others (const Look *looks, int count, int skipped, const Look *look)
{
  float least = G_MAXFLOAT;

  for (int i = 0; i < count; i++)
    if (i != skipped)
      least = ww_min (least, contrast (look, &looks[i]));
  return least;
}

static gboolean
repeats_tint (const Coloring *ctx, int row)
{
  for (int earlier = 0; earlier < row; earlier++)
    if (ctx->colors[earlier] == ctx->colors[row])
      return find_tint (ctx->colors[row]) != WW_NONE;
  return FALSE;
}

/* Gives @row the tint, or shade of one, that is least like all the other rows and that its
 * neighbours allow. */
static void
choose_unique_tint (Coloring *ctx, int row, int count)
{
  float best = 0;

  for (int i = 0; i < 3 * N_TINTS; i++) {
    WwColor color = i < N_TINTS ? tints[i] : get_shade (tints[i % N_TINTS], i / N_TINTS - 1);
    Look look = look_of (color);
    float merit = contrast_with_others (ctx->looks, count, row, &look);

    if (merit > best && merit_of (ctx, &look, row, count) >= WW_LEAST_CONTRAST) {
      best = merit;
      ctx->colors[row] = color;
      ctx->looks[row] = look;
    }
  }
}

/* Rows from @first on get new tints. Then those from @movable on give way where they clash. */
static WwColor *
color_rows (const WwMap *map, WwTableKind kind, int first, int movable)
{
  const WwTable *table = map->tables[kind];
  int count = ww_table_count (table);
  g_autofree Look *looks = g_new0 (Look, count + 1);
  g_autoptr (GPtrArray) neighbors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Coloring ctx = { .colors = g_new0 (WwColor, count + 1), .looks = looks, .neighbors = neighbors };

  for (int i = 0; i < N_TINTS; i++)
    ctx.tint_looks[i] = look_of (tints[i]);
  for (int row = 0; row < count; row++)
    g_ptr_array_add (neighbors, g_array_new (FALSE, FALSE, sizeof (int)));
  find_neighbors (&ctx, map, kind);

  for (int row = 0; row < count; row++) {
    if (row >= first) {
      choose_tint (&ctx, row, row);
      continue;
    }
    ctx.colors[row] = ((const WwArea *) ww_table_at (table, row))->color;
    looks[row] = look_of (ctx.colors[row]);
    if (find_tint (ctx.colors[row]) != WW_NONE)
      ctx.uses[find_tint (ctx.colors[row])]++;
  }
  for (int row = count - 1; row >= movable; row--) {
    float merit = merit_of (&ctx, &looks[row], row, count);

    if (merit == 0 || (merit < WW_LEAST_CONTRAST && find_tint (ctx.colors[row]) != WW_NONE))
      choose_tint (&ctx, row, count);
  }
  for (int row = 0; movable < first && count <= WW_MOST_IN_LEGEND && row < count; row++)
    if (repeats_tint (&ctx, row))
      choose_unique_tint (&ctx, row, count);
  return ctx.colors;
}

void
ww_color_areas (WwMap *map, WwTableKind kind, int first_id)
{
  WwTable *table = ww_map_edit_table (map, kind);
  int first = 0;

  while (first < ww_table_count (table) && ww_table_id_at (table, first) < first_id)
    first++;

  g_autofree WwColor *colors = color_rows (map, kind, first, first);

  for (int row = first; row < ww_table_count (table); row++)
    ((WwArea *) ww_table_edit (table, ww_table_id_at (table, row)))->color = colors[row];
}

WwColor *
ww_show_area_colors (const WwMap *map, WwTableKind kind)
{
  return color_rows (map, kind, ww_table_count (map->tables[kind]), 0);
}

void
ww_separate_colors (WwColor *colors, int count)
{
  g_return_if_fail (colors != NULL || count == 0);

  g_autofree Look *looks = g_new (Look, count + 1);

  for (int i = 0; i < count; i++) {
    WwColor own = colors[i];

    looks[i] = look_of (own);

    float best = contrast_with_others (looks, i, WW_NONE, &looks[i]);

    for (int other = 0; other < N_SHADES + N_TINTS && best < WW_LEAST_CONTRAST; other++) {
      WwColor color = other < N_SHADES ? get_shade (own, other) : tints[other - N_SHADES];
      Look look = look_of (color);
      float merit = contrast_with_others (looks, i, WW_NONE, &look);

      if (merit > best) {
        best = merit;
        colors[i] = color;
        looks[i] = look;
      }
    }
  }
}
