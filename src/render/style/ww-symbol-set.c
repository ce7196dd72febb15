#include "render/style/ww-symbol-set.h"

#define N_SITE_SIZES (2 * WW_LARGEST_SITE_SYMBOL + 1)

/* Each array is set once, atomically. */
struct WwSymbolSet {
  WwMap *look; /* a blank map with the parts and tables that the drawings depend on */
  WwStyle style;
  GPtrArray *markers;
  GPtrArray *sites;
  GArray *terrain;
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
  g_clear_pointer (&set->markers, g_ptr_array_unref);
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

WwMarker
ww_symbol_set_get_marker (WwSymbolSet *set, WwLocationKind kind, const char *symbol, gboolean known)
{
  g_assert (kind < WW_N_LOCATION_KINDS);

  if (g_once_init_enter (&set->markers)) {
    GPtrArray *markers = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_drawing_free);

    for (WwLocationKind each = 0; each < WW_N_LOCATION_KINDS; each++) {
      g_ptr_array_add (markers, ww_marker_draw (&set->style, each, FALSE));
      g_ptr_array_add (markers, ww_marker_draw (&set->style, each, TRUE));
    }
    g_once_init_leave (&set->markers, markers);
  }
  return (WwMarker){ g_ptr_array_index (set->markers, 2 * kind + (known ? 1 : 0)),
                     ww_marker_radius (kind) };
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

const WwTerrainSymbol *
ww_symbol_set_get_terrain (WwSymbolSet *set, WwTerrainSymbolKind kind, guint variant)
{
  g_assert (kind < WW_N_SYMBOL_KINDS);

  if (g_once_init_enter (&set->terrain))
    g_once_init_leave (&set->terrain, ww_terrain_symbols_create (&set->style));
  return &g_array_index (set->terrain, WwTerrainSymbol,
                         kind * WW_N_SYMBOL_VARIANTS + variant % WW_N_SYMBOL_VARIANTS);
}
