#include "render/style/ww-symbol-set.h"

#include "model/ww-asset.h"
#include "model/ww-symbols.h"

#define N_SITE_SIZES (2 * WW_LARGEST_SITE_SYMBOL + 1)

#define TIMBER 0x9a7444
#define FOLIAGE 0x5f8a4a

#define MOST_OWN_VARIANTS 64 /* of one kind; any more are not decoded */
#define LARGEST_OWN_ART 1.4f /* times the width of a built-in symbol */
#define OWN_ART_FOOT 0.06f   /* the share of its height that a picture reaches below its spot */

static const WwAssetRole terrain_roles[WW_N_SYMBOL_KINDS] = {
  [WW_SYMBOL_MOUNTAIN] = WW_ASSET_MOUNTAIN, [WW_SYMBOL_HILL] = WW_ASSET_HILL,
  [WW_SYMBOL_BROADLEAF] = WW_ASSET_TREE,    [WW_SYMBOL_CONIFER] = WW_ASSET_TREE,
  [WW_SYMBOL_PALM] = WW_ASSET_TREE,         [WW_SYMBOL_ACACIA] = WW_ASSET_TREE,
};

struct WwSymbolSet {
  WwMap *look; /* a blank map with the parts and tables that the drawings depend on */
  WwStyle style;
  GMutex lock;
  GHashTable *drawings; /* under the lock, by a text that says what they show */
  /* Each of these is set once, atomically. */
  GPtrArray *sites;
  GArray *terrain;
  GArray *own_terrain[WW_N_SYMBOL_KINDS];
};

WwSymbolSet *
ww_symbol_set_new (const WwMap *map, WwSymbolSet *previous)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (previous != NULL && ww_maps_share_style (map, previous->look) &&
      map->assets == previous->look->assets)
    return ww_symbol_set_ref (previous);

  WwSymbolSet *set = g_atomic_rc_box_new0 (WwSymbolSet);

  set->look = ww_map_new ();
  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (ww_parts[part].is_presentation)
      ww_map_set_part (set->look, part, map->parts[part]);
  ww_map_set_table (set->look, WW_TABLE_ASSETS, map->assets);
  ww_style_init (&set->style, map);
  g_mutex_init (&set->lock);
  set->drawings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) ww_drawing_free);
  return set;
}

WwSymbolSet *
ww_symbol_set_ref (WwSymbolSet *set)
{
  return g_atomic_rc_box_acquire (set);
}

static void
symbol_set_clear (gpointer data)
{
  WwSymbolSet *set = data;

  ww_map_unref (set->look);
  g_mutex_clear (&set->lock);
  g_hash_table_unref (set->drawings);
  for (WwTerrainSymbolKind kind = 0; kind < WW_N_SYMBOL_KINDS; kind++)
    g_clear_pointer (&set->own_terrain[kind], g_array_unref);
  g_clear_pointer (&set->sites, g_ptr_array_unref);
  g_clear_pointer (&set->terrain, g_array_unref);
}

void
ww_symbol_set_unref (WwSymbolSet *set)
{
  g_atomic_rc_box_release_full (set, symbol_set_clear);
}

const WwStyle *
ww_symbol_set_get_style (const WwSymbolSet *set)
{
  return &set->style;
}

static WwSymbolColors
choose_colors (const WwStyle *style, WwColor tint)
{
  WwColor ink = style->ink, paper = style->plate.color;

  if (style->is_two_tone)
    return (WwSymbolColors){
      .ink = ink, .paper = paper, .shade = paper, .accent = paper, .water = paper, .leaf = paper
    };
  if (tint != WW_COLOR_AUTO) {
    WwColor tone = ww_color_lerp (paper, tint, 0.7f);

    return (WwSymbolColors){ .ink = ww_color_lerp (tint, ink, 0.55f),
                             .paper = ww_color_lerp (paper, tint, 0.25f),
                             .shade = ww_color_lerp (paper, tint, 0.5f),
                             .accent = tone,
                             .water = tone,
                             .leaf = tone };
  }

  float wash = ww_lerp (0.45f, 0.85f, style->wash);

  return (WwSymbolColors){ .ink = ink,
                           .paper = paper,
                           .shade = ww_color_lerp (paper, TIMBER, 0.4f),
                           .accent = ww_color_lerp (paper, style->accent, wash),
                           .water = style->lake,
                           .leaf = ww_color_lerp (paper, FOLIAGE, wash) };
}

static WwDrawing *
draw_art (const WwSymbolSet *set, const char *symbol, WwColor tint, gboolean is_small)
{
  int built_in = ww_choices_find (&ww_symbol_choices, symbol);
  WwSymbolColors colors = choose_colors (&set->style, tint);

  if (built_in >= 0)
    return ww_symbol_art_draw (built_in, &colors, is_small);

  const WwAsset *asset = ww_map_find_asset (set->look, symbol);
  g_autoptr (WwArtwork) artwork =
      asset != NULL
          ? ww_artwork_new (asset->data,
                            tint != WW_COLOR_AUTO && !set->style.is_two_tone ? tint : WW_NO_TINT,
                            NULL)
          : NULL;

  if (artwork == NULL)
    return ww_missing_symbol_draw (&set->style);

  WwDrawing *drawing = ww_drawing_new ();

  ww_drawing_add_artwork (drawing, artwork);
  return drawing;
}

/* Takes @drawing, unless another thread has just stored the same. */
static const WwDrawing *
store (WwSymbolSet *set, const char *key, WwDrawing *drawing)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&set->lock);

  if (g_hash_table_contains (set->drawings, key))
    ww_drawing_free (drawing);
  else
    g_hash_table_insert (set->drawings, g_strdup (key), drawing);
  return g_hash_table_lookup (set->drawings, key);
}

static const WwDrawing *
recall (WwSymbolSet *set, const char *key)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&set->lock);

  return g_hash_table_lookup (set->drawings, key);
}

const WwDrawing *
ww_symbol_set_get_art (WwSymbolSet *set, const char *symbol, WwColor tint, gboolean is_small)
{
  g_return_val_if_fail (set != NULL, NULL);

  if (symbol == NULL)
    symbol = "";
  /* A picture of the user's has one form for every size. */
  is_small = is_small && ww_choices_find (&ww_symbol_choices, symbol) >= 0;

  g_autofree char *key = g_strdup_printf ("art %x %d %s", tint, is_small, symbol);
  const WwDrawing *drawing = recall (set, key);

  return drawing != NULL ? drawing : store (set, key, draw_art (set, symbol, tint, is_small));
}

WwMarker
ww_symbol_set_get_marker (WwSymbolSet *set, WwLocationKind kind, const char *symbol, gboolean known)
{
  g_assert (kind < WW_N_LOCATION_KINDS);

  char key[128];

  if (symbol == NULL)
    symbol = ww_marker_get_symbol (&set->style, kind);
  g_snprintf (key, sizeof key, "marker %d %d %s", kind, known, symbol != NULL ? symbol : "");

  const WwDrawing *drawing = recall (set, key);

  if (drawing == NULL) {
    const WwDrawing *art =
        symbol != NULL ? ww_symbol_set_get_art (set, symbol,
                                                known ? WW_COLOR_AUTO : WW_UNKNOWN_NAME_COLOR, TRUE)
                       : NULL;

    drawing = store (set, key, ww_marker_draw (&set->style, kind, art, known));
  }
  return (WwMarker){ drawing,
                     symbol != NULL ? ww_marker_art_radius (kind) : ww_marker_radius (kind) };
}

WwMarker
ww_symbol_set_get_number (WwSymbolSet *set, int number, gboolean is_of_room, gboolean known)
{
  g_autofree char *key = g_strdup_printf ("number %d %d %d", number, is_of_room, known);
  const WwDrawing *drawing = recall (set, key);

  if (drawing == NULL)
    drawing = store (set, key, ww_number_draw (&set->style, number, is_of_room, known));
  return (WwMarker){ drawing, WW_NUMBER_RADIUS + 1 };
}

const WwDrawing *
ww_symbol_set_get_crown (WwSymbolSet *set, int variant, gboolean is_small)
{
  g_autofree char *key = g_strdup_printf ("crown %d %d", variant, is_small);
  const WwDrawing *drawing = recall (set, key);

  return drawing != NULL ? drawing
                         : store (set, key, ww_crown_draw (&set->style, variant, is_small));
}

const WwDrawing *
ww_symbol_set_get_site (WwSymbolSet *set, float radius, gboolean known)
{
  g_assert (radius >= 0 && radius <= WW_LARGEST_SITE_SYMBOL);

  if (g_once_init_enter (&set->sites)) {
    GPtrArray *sites = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_drawing_free);

    for (int halves = 0; halves < N_SITE_SIZES; halves++) {
      g_ptr_array_add (sites, ww_site_draw (&set->style, (float) halves / 2, FALSE));
      g_ptr_array_add (sites, ww_site_draw (&set->style, (float) halves / 2, TRUE));
    }
    g_once_init_leave (&set->sites, sites);
  }
  return g_ptr_array_index (set->sites, 2 * (int) rintf (2 * radius) + (known ? 1 : 0));
}

static void
terrain_symbol_clear (gpointer symbol)
{
  ww_drawing_free (((WwTerrainSymbol *) symbol)->drawing);
}

/* Each covers as much ground as the built-in symbol @usual, and stands on its origin as that does.
 */
static GArray *
list_own_terrain (WwSymbolSet *set, WwAssetRole role, WwRect usual)
{
  GArray *symbols = g_array_new (FALSE, FALSE, sizeof (WwTerrainSymbol));

  g_array_set_clear_func (symbols, terrain_symbol_clear);
  for (int row = 0; role != WW_ASSET_SYMBOL && row < ww_table_count (set->look->assets) &&
                    symbols->len < MOST_OWN_VARIANTS;
       row++) {
    const WwAsset *asset = ww_table_at (set->look->assets, row);

    if (asset->role != (int) role)
      continue;

    const WwDrawing *art = ww_symbol_set_get_art (set, asset->digest, WW_COLOR_AUTO, FALSE);
    float width = art->bounds.x1 - art->bounds.x0, height = art->bounds.y1 - art->bounds.y0;
    float size = ww_min (sqrtf ((usual.x1 - usual.x0) * (usual.y1 - usual.y0) / (width * height)),
                         LARGEST_OWN_ART);
    WwTerrainSymbol symbol = { .drawing = ww_drawing_new () };

    ww_drawing_add (symbol.drawing, art, (WwPoint){ 0, size * height * (OWN_ART_FOOT - 0.5f) },
                    size);
    for (int band = 0; band < WW_N_SYMBOL_BANDS; band++)
      symbol.bands[band] = band == 0 ? symbol.drawing->bounds : WW_RECT_EMPTY;
    g_array_append_val (symbols, symbol);
  }
  return symbols;
}

const WwTerrainSymbol *
ww_symbol_set_get_terrain (WwSymbolSet *set, WwTerrainSymbolKind kind, guint variant)
{
  g_assert (kind < WW_N_SYMBOL_KINDS);

  if (g_once_init_enter (&set->terrain))
    g_once_init_leave (&set->terrain, ww_terrain_symbols_create (&set->style));

  const WwTerrainSymbol *built_in =
      &g_array_index (set->terrain, WwTerrainSymbol, (gsize) kind * WW_N_SYMBOL_VARIANTS);

  if (g_once_init_enter (&set->own_terrain[kind]))
    g_once_init_leave (&set->own_terrain[kind],
                       list_own_terrain (set, terrain_roles[kind], built_in->drawing->bounds));
  if (set->own_terrain[kind]->len > 0)
    return &g_array_index (set->own_terrain[kind], WwTerrainSymbol,
                           variant % set->own_terrain[kind]->len);
  return built_in + variant % WW_N_SYMBOL_VARIANTS;
}
