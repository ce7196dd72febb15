/* Lays the user's changes over a built-in style. */
#include "render/style/ww-style.h"

/* The most that a biome hides of a colour that the user gave the land. */
#define WASH_OVER_LAND 0.5f

static gboolean
is_set (WwColor color)
{
  return color != WW_COLOR_AUTO;
}

/* @shade stands to @from as the result stands to @to. */
static WwColor
move_shade (WwColor shade, WwColor from, WwColor to)
{
  return ww_quad_to_color (ww_quad_clamp (
      ww_quad_from_color (shade) - ww_quad_from_color (from) + ww_quad_from_color (to), 0, 255));
}

static void
recolor_water (WwStyle *style, const WwStyleSettings *settings)
{
  WwColor *shades[] = { &style->shallows, &style->shelf, &style->deeps,
                        &style->surf,     &style->lake,  &style->text[WW_TEXT_SEA].halo.color };
  WwColor usual = style->shelf;

  for (gsize i = 0; is_set (settings->sea_color) && i < G_N_ELEMENTS (shades); i++)
    *shades[i] = move_shade (*shades[i], usual, settings->sea_color);
  /* The names of seas stay light on a dark one, and dark on a light one. */
  if (is_set (settings->sea_color))
    style->text[WW_TEXT_SEA].ink.color = ww_color_lerp (
        style->shelf, ww_color_get_lightness (style->shelf) > 0.55f ? 0x000000 : 0xffffff, 0.8f);
  if (is_set (settings->lake_color))
    style->lake = settings->lake_color;
}

/* Where the land is drawn on bare paper, it takes the paper's colour unless it has its own. */
static void
recolor_paper (WwStyle *style, const WwStyleSettings *settings)
{
  WwColor usual = style->paper;

  if (is_set (settings->paper_color))
    style->plate.color = settings->paper_color;
  if (is_set (settings->land_color))
    style->paper = settings->land_color;
  else if (is_set (settings->paper_color) && style->has_symbols)
    style->paper = settings->paper_color;
  style->foliage = move_shade (style->foliage, usual, style->paper);
  style->hillside = move_shade (style->hillside, usual, style->paper);
  for (WwTextRole role = 0; role < WW_N_TEXT_ROLES; role++) {
    if (role != WW_TEXT_SEA)
      style->text[role].halo.color = style->has_symbols ? style->paper : style->plate.color;
  }
}

static void
color_biomes (WwStyle *style, const WwStyleSettings *settings)
{
  float wash = is_set (settings->land_color) ? ww_min (style->wash, WASH_OVER_LAND) : style->wash;

  for (WwBiome biome = 0; biome < WW_N_BIOMES; biome++) {
    WwColor *color = &style->biomes[biome];

    if (is_set (ww_style_settings_get_biome (settings, biome)))
      *color = ww_style_settings_get_biome (settings, biome);
    else if (*color == 0)
      *color = ww_color_lerp (style->paper, ww_biomes[biome].color, wash);
    else if (is_set (settings->land_color))
      *color = ww_color_lerp (style->paper, *color, wash);
  }
}

static void
change_pen (WwPen *pen, const WwPenSettings *settings)
{
  float width = (float) settings->width;

  if (is_set (settings->color))
    pen->ink.color = settings->color;
  /* Wide dots must not run together. */
  pen->gap *= ww_max (width, 1);
  pen->width *= width;
}

static void
change_pens (WwStyle *style, const WwStyleSettings *settings)
{
  change_pen (&style->coast, &settings->coast);
  change_pen (&style->ripples, &(WwPenSettings){ settings->coast.color, 1 });
  change_pen (&style->river, &settings->rivers);
  change_pen (&style->roads[WW_ROAD_HIGHWAY], &settings->roads);
  change_pen (&style->roads[WW_ROAD_TRACK], &settings->roads);
  change_pen (&style->roads[WW_ROAD_SEA_LANE],
              &(WwPenSettings){ WW_COLOR_AUTO, settings->roads.width });
  change_pen (&style->borders[WW_AREA_LOOK_STATE], &settings->borders);
  change_pen (&style->borders[WW_AREA_LOOK_SUBDIVISION], &settings->borders);
  change_pen (&style->borders[WW_AREA_LOOK_CULTURE],
              &(WwPenSettings){ WW_COLOR_AUTO, settings->borders.width });
  change_pen (&style->nation_glow, &settings->borders);
  change_pen (&style->contour, &settings->contours);
  change_pen (&style->index_contour, &settings->contours);
  if (is_set (settings->symbol_color))
    style->ink = settings->symbol_color;
}

static void
change_amounts (WwStyle *style, const WwStyleSettings *settings)
{
  style->mountains.size *= (float) settings->mountain_size;
  style->mountains.density *= (float) settings->mountain_density;
  style->trees.size *= (float) settings->tree_size;
  style->trees.density *= (float) settings->tree_density;
  style->ripple_spacing *= (float) settings->ripple_spacing;
  if (settings->ripples != WW_AMOUNT_AUTO)
    style->n_ripples = settings->ripples;
  if (settings->grain != WW_AMOUNT_AUTO)
    style->grain = (float) settings->grain;
  if (style->n_ripples > 0)
    style->damage_margin = ww_max (style->damage_margin, 55 * style->ripple_spacing);
  if (style->has_symbols)
    style->damage_margin *= (float) MAX (settings->mountain_size, 1);
}

gboolean
ww_style_heeds (const WwStyle *style, const WwField *field)
{
  if (style->is_two_tone && (field->type == WW_FIELD_COLOR || g_str_equal (field->key, "grain")))
    return FALSE;
  return field->tag != WW_STYLE_GROUP_SYMBOLS || style->has_symbols;
}

void
ww_style_init (WwStyle *style, const WwMap *map)
{
  g_return_if_fail (style != NULL && map != NULL);

  const WwSchema *schema = &ww_style_settings_schema;
  g_autoptr (WwStyleSettings) settings = ww_record_new (schema);

  *style = ww_styles[map->view->style];
  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (ww_style_heeds (style, field))
      ww_field_copy (field, settings, map->style);
  recolor_water (style, settings);
  recolor_paper (style, settings);
  color_biomes (style, settings);
  change_pens (style, settings);
  change_amounts (style, settings);
}

WwStyleSettings *
ww_style_describe (const WwStyle *style)
{
  g_return_val_if_fail (style != NULL, NULL);

  WwStyleSettings *settings = ww_record_new (&ww_style_settings_schema);

  settings->sea_color = style->shelf;
  settings->lake_color = style->lake;
  settings->land_color = style->paper;
  settings->paper_color = style->plate.color;
  settings->symbol_color = style->ink;
  memcpy (settings->biome_colors, style->biomes, sizeof style->biomes);
  settings->coast.color = style->coast.ink.color;
  settings->rivers.color = style->river.ink.color;
  settings->roads.color = style->roads[WW_ROAD_HIGHWAY].ink.color;
  settings->borders.color = style->borders[WW_AREA_LOOK_STATE].ink.color;
  settings->contours.color = style->contour.ink.color;
  settings->ripples = style->n_ripples;
  settings->grain = style->grain;
  return settings;
}

gboolean
ww_maps_share_style (const WwMap *a, const WwMap *b)
{
  return a->view->style == b->view->style && ww_record_equal (a->style, b->style);
}
