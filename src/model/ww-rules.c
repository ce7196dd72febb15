#include "model/ww-rules.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"

#define WEATHER(member, name)                                                                      \
  WW_PUBLIC_FIELD (WwProfile, member, REAL), .label = (name), .max = 100, .step = 1

static const WwField terrain_fields[] = {
  { WW_PUBLIC_FIELD (WwEntity, id, ID), .required = TRUE },
  { WW_PUBLIC_FIELD (WwEntity, name, TEXT), .label = N_ ("Name"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileRule, walkable, BOOL), .label = N_ ("Walkable"), .initial = TRUE },
  { WW_PUBLIC_FIELD (WwTileRule, encounter, REAL), .label = N_ ("Encounter Rate"), .max = 1,
    .step = 0.01 },
  { WW_PUBLIC_FIELD (WwTileRule, square, INT), .initial = WW_SQUARE_USUAL, .min = WW_SQUARE_NONE,
    .max = WW_MAX_SQUARES - 1, .sparse = TRUE },
  { WW_FIELD (WwTileRule, properties, TEXT), .prose = TRUE, .sparse = TRUE },
};

static const WwField profile_fields[] = {
  { WW_PUBLIC_FIELD (WwEntity, id, ID), .required = TRUE },
  { WW_PUBLIC_FIELD (WwEntity, name, TEXT), .label = N_ ("Prefix") },
  { WEATHER (clear, N_ ("Clear Sky")), .initial = 95 },
  { WEATHER (rain, N_ ("Rain")), .initial = 5 },
  { WEATHER (snow, N_ ("Snow")) },
  { WEATHER (sandstorm, N_ ("Sandstorm")) },
  { WEATHER (storm, N_ ("Storm")) },
  { WEATHER (fog, N_ ("Fog")) },
  { WW_PUBLIC_FIELD (WwProfile, music, TEXT), .label = N_ ("Music (Empty to Use the Prefix)"),
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwProfile, tint, COLOR), .label = N_ ("Tint"), .initial = 0xb0b0b0 },
};

static const WwField sheet_fields[] = {
  { WW_PUBLIC_FIELD (WwTileSheet, side, INT), .label = N_ ("Pixels per Tile"),
    .initial = WW_TILE_UNITS, .min = 4, .max = 512, .step = 8 },
  { WW_PUBLIC_FIELD (WwTileSheet, margin, INT), .label = N_ ("Margin in Pixels"), .max = 512,
    .step = 1, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileSheet, spacing, INT), .label = N_ ("Pixels Between Tiles"), .max = 512,
    .step = 1, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileSheet, in_order, BOOL), .label = N_ ("In the Order of the Terrains"),
    .initial = TRUE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileSheet, edges, BYTES), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileSheet, picture, BYTES), .sparse = TRUE },
};

const WwSchema ww_tile_rule_schema = WW_SCHEMA (WwTileRule, terrain_fields);
const WwSchema ww_profile_schema = WW_SCHEMA (WwProfile, profile_fields);
const WwSchema ww_tile_sheet_schema = WW_SCHEMA (WwTileSheet, sheet_fields);

static const struct {
  const char *prefix;
  guint8 clear, rain, snow, sandstorm, storm, fog;
  WwColor tint;
} usual_profiles[] = {
  { NULL, 95, 5, 0, 0, 0, 0, 0xb0b0b0 },         { "Frozen", 57, 0, 30, 0, 8, 5, 0xa8dcff },
  { "Murky", 65, 15, 0, 0, 5, 15, 0x5b5f8a },    { "Ancient", 80, 10, 0, 0, 0, 10, 0x0f6b62 },
  { "Scorched", 70, 0, 0, 20, 10, 0, 0xe0482a }, { "Rocky", 77, 0, 0, 10, 5, 8, 0x9c7358 },
  { "Arid", 70, 0, 0, 25, 5, 0, 0xffd66b },      { "Woodland", 87, 8, 0, 0, 0, 5, 0x3fa33f },
  { "Highland", 72, 0, 15, 0, 5, 8, 0xa58ad6 },  { "Rolling", 87, 8, 0, 0, 5, 0, 0xc4e86a },
};

WwRules *
ww_rules_new (void)
{
  WwRules *rules = g_atomic_rc_box_new0 (WwRules);

  rules->terrains = ww_table_new (&ww_tile_rule_schema);
  rules->profiles = ww_table_new (&ww_profile_schema);
  rules->sheet = ww_record_new (&ww_tile_sheet_schema);
  for (int id = 0; id < WW_N_TILE_KINDS; id++) {
    if (ww_tile_kind_find (id) == NULL)
      continue;

    WwTileRule *rule = ww_rules_get_terrain (rules, id);

    rule->walkable = ww_tile_kind_find (id)->walkable;
    rule->encounter = ww_tile_kind_find (id)->encounter;
    ww_table_put (rules->terrains, rule);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (usual_profiles); i++) {
    WwProfile *profile = ww_table_add (rules->profiles);

    ww_set_text (&profile->entity.name, usual_profiles[i].prefix);
    profile->clear = usual_profiles[i].clear;
    profile->rain = usual_profiles[i].rain;
    profile->snow = usual_profiles[i].snow;
    profile->sandstorm = usual_profiles[i].sandstorm;
    profile->storm = usual_profiles[i].storm;
    profile->fog = usual_profiles[i].fog;
    profile->tint = usual_profiles[i].tint;
  }
  return rules;
}

WwRules *
ww_rules_copy (const WwRules *rules)
{
  WwRules *copy = g_atomic_rc_box_new0 (WwRules);

  copy->terrains = ww_table_copy (rules->terrains);
  copy->profiles = ww_table_copy (rules->profiles);
  copy->sheet = ww_record_ref (rules->sheet);
  copy->image = rules->image != NULL ? ww_image_ref (rules->image) : NULL;
  copy->tiled = rules->tiled != NULL ? ww_tiled_map_ref (rules->tiled) : NULL;
  return copy;
}

WwRules *
ww_rules_ref (const WwRules *rules)
{
  return g_atomic_rc_box_acquire ((WwRules *) rules);
}

static void
rules_clear (gpointer data)
{
  WwRules *rules = data;

  ww_table_unref (rules->terrains);
  ww_table_unref (rules->profiles);
  ww_record_unref (rules->sheet);
  g_clear_pointer (&rules->image, ww_image_unref);
  g_clear_pointer (&rules->tiled, ww_tiled_map_unref);
}

void
ww_rules_unref (WwRules *rules)
{
  g_atomic_rc_box_release_full (rules, rules_clear);
}

static WwImage *
decode_sheet (GBytes *picture, GError **error)
{
  int width, height;

  if (!ww_image_measure (picture, &width, &height, error))
    return NULL;
  if (MAX (width, height) <= WW_LONGEST_SHEET)
    return ww_image_decode (picture, WW_LONGEST_SHEET, error);
  g_set_error (error, WW_ERROR, WW_ERROR_LIMIT, _ ("A tile sheet may be %d pixels a side"),
               WW_LONGEST_SHEET);
  return NULL;
}

gboolean
ww_rules_set_sheet (WwRules *rules, const WwTileSheet *sheet, GError **error)
{
  g_autoptr (WwImage) image = NULL;

  if (sheet->picture != NULL) {
    image = sheet->picture == rules->sheet->picture ? ww_image_ref (rules->image)
                                                    : decode_sheet (sheet->picture, error);
    if (image == NULL)
      return FALSE;
    if (MIN (image->width, image->height) < sheet->margin + sheet->side)
      return ww_fail (error, WW_ERROR_INVALID,
                      _ ("The tile sheet is %d × %d pixels, which is less than one tile of %d"),
                      image->width, image->height, sheet->side);
  }

  const WwTileSheet *old = rules->sheet;

  g_clear_pointer (&rules->image, ww_image_unref);
  rules->image = g_steal_pointer (&image);
  rules->sheet = ww_record_ref (sheet);
  ww_record_unref (old);
  return TRUE;
}

WwTile
ww_rules_measure_sheet (const WwRules *rules)
{
  const WwTileSheet *sheet = rules->sheet;

  if (rules->image == NULL)
    return (WwTile){ 0, 0 };
  return (WwTile){
    ww_count_tiles_along (rules->image->width, sheet->side, sheet->margin, sheet->spacing),
    ww_count_tiles_along (rules->image->height, sheet->side, sheet->margin, sheet->spacing)
  };
}

int
ww_rules_count_squares (const WwRules *rules)
{
  WwTile size = ww_rules_measure_sheet (rules);

  return MIN (size.x * size.y, WW_MAX_SQUARES);
}

WwTile
ww_rules_locate_square (const WwRules *rules, int square)
{
  const WwTileSheet *sheet = rules->sheet;
  int columns = MAX (ww_rules_measure_sheet (rules).x, 1), step = sheet->side + sheet->spacing;

  return (WwTile){ sheet->margin + square % columns * step,
                   sheet->margin + square / columns * step };
}

gboolean
ww_rules_have_other_columns (const WwRules *rules, const WwRules *old)
{
  return rules->image != NULL && old->image != NULL && rules->sheet->side == old->sheet->side &&
         rules->sheet->margin == old->sheet->margin &&
         rules->sheet->spacing == old->sheet->spacing &&
         ww_rules_measure_sheet (rules).x != ww_rules_measure_sheet (old).x;
}

int
ww_rules_follow_square (const WwRules *rules, const WwRules *old, int square)
{
  int then = MAX (ww_rules_measure_sheet (old).x, 1), now = ww_rules_measure_sheet (rules).x;
  int moved = square / then * now + square % then;

  return square % then < now && moved < ww_rules_count_squares (rules) ? moved : WW_NONE;
}

int
ww_rules_find_square (const WwRules *rules, int id)
{
  const WwTileRule *rule = ww_table_find (rules->terrains, id);
  int square = rule != NULL ? rule->square : WW_SQUARE_USUAL;

  if (square == WW_SQUARE_USUAL && rules->sheet->in_order)
    square = id;
  return square >= 0 && square < ww_rules_count_squares (rules) ? square : WW_NONE;
}

const WwWangTile *
ww_tile_sheet_get_edges (const WwTileSheet *sheet, int *count)
{
  gsize size = 0;
  const WwWangTile *tiles = sheet->edges != NULL ? g_bytes_get_data (sheet->edges, &size) : NULL;

  *count = (int) MIN (size / sizeof *tiles, WW_MAX_SQUARES);
  return tiles;
}

WwTileRule *
ww_rules_get_terrain (const WwRules *rules, int id)
{
  gconstpointer listed = ww_table_find (rules->terrains, id);

  if (listed != NULL)
    return ww_record_ref (listed);

  WwTileRule *rule = ww_record_new (&ww_tile_rule_schema);

  rule->entity.id = id;
  rule->walkable = id != WW_NONE;
  return rule;
}

char *
ww_rules_name_terrain (const WwRules *rules, int id)
{
  if (ww_table_name (rules->terrains, id) != NULL)
    return g_strdup (ww_table_name (rules->terrains, id));
  if (ww_tile_kind_find (id) != NULL)
    return g_strdup (_ (ww_tile_kind_find (id)->choice.label));
  return id == WW_NONE ? g_strdup (_ ("Unexplored")) : g_strdup_printf (_ ("Terrain %d"), id);
}

char *
ww_rules_name_layer_tile (const WwRules *rules, int value)
{
  if (rules->tiled != NULL)
    return g_strdup_printf (_ ("Tile %d"), value & WW_GID_MASK);
  if (value < WW_MAX_SQUARES)
    return g_strdup_printf (_ ("Square %d"), value);
  return ww_rules_name_terrain (rules, value - WW_MAX_SQUARES);
}

guint8 *
ww_rules_list_walkable (const WwRules *rules)
{
  guint8 *walkable = memset (g_malloc (WW_MAX_TILE_ID + 2), TRUE, WW_MAX_TILE_ID + 2);

  walkable[0] = FALSE;
  for (int row = 0; row < ww_table_count (rules->terrains); row++) {
    const WwTileRule *rule = ww_table_at (rules->terrains, row);

    walkable[rule->entity.id + 1] = (guint8) rule->walkable;
  }
  return walkable;
}

const WwProfile *
ww_rules_find_profile (const WwRules *rules, const char *name)
{
  gsize length = name != NULL ? strcspn (name, " ") : 0;

  for (int row = 1; length > 0 && row < ww_table_count (rules->profiles); row++) {
    const char *prefix = ((const WwEntity *) ww_table_at (rules->profiles, row))->name;

    if (prefix != NULL && strncmp (prefix, name, length) == 0 && prefix[length] == '\0')
      return ww_table_at (rules->profiles, row);
  }
  return ww_table_at (rules->profiles, 0);
}
