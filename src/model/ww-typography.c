#include "model/ww-typography.h"

#include "model/ww-entity-class.h"

#include <glib/gi18n.h>

static const WwChoice faces[] = {
  [WW_FACE_AUTOMATIC] = { "auto", N_ ("Automatic") },
  [WW_FACE_ROMAN] = { "roman", N_ ("Regular") },
  [WW_FACE_BOLD] = { "bold", N_ ("Bold") },
  [WW_FACE_ITALIC] = { "italic", N_ ("Italic") },
  [WW_FACE_BOLD_ITALIC] = { "bold-italic", N_ ("Bold Italic") },
};

static const WwChoice cases[] = {
  [WW_CASE_AUTOMATIC] = { "auto", N_ ("Automatic") },
  [WW_CASE_AS_WRITTEN] = { "as-written", N_ ("As Written") },
  [WW_CASE_CAPITALS] = { "capitals", N_ ("Upper Case") },
};

static const WwChoice classes[] = {
  [WW_LABELS_ALL] = { "all", N_ ("All Names") },
  [WW_LABELS_NATIONS] = { "nations", N_ ("Nations") },
  [WW_LABELS_PROVINCES] = { "provinces", N_ ("Provinces and Regions") },
  [WW_LABELS_PEOPLES] = { "peoples", N_ ("Ethnic Groups and Religions") },
  [WW_LABELS_CITIES] = { "cities", N_ ("Capitals and Cities") },
  [WW_LABELS_TOWNS] = { "towns", N_ ("Towns and Ports") },
  [WW_LABELS_VILLAGES] = { "villages", N_ ("Villages") },
  [WW_LABELS_SITES] = { "sites", N_ ("Sites and Landmarks") },
  [WW_LABELS_SEAS] = { "seas", N_ ("Seas and Lakes") },
  [WW_LABELS_RIVERS] = { "rivers", N_ ("Rivers") },
  [WW_LABELS_RANGES] = { "ranges", N_ ("Mountain Ranges") },
  [WW_LABELS_FEATURES] = { "features", N_ ("Woods and Other Features") },
  [WW_LABELS_FREE] = { "free", N_ ("Free Labels") },
  [WW_LABELS_LINES] = { "routes", N_ ("Roads, Lines and Areas") },
  [WW_LABELS_TITLE] = { "title", N_ ("The Title") },
};

const WwChoices ww_face_choices = WW_CHOICES (faces);
const WwChoices ww_case_choices = WW_CHOICES (cases);
const WwChoices ww_label_class_choices = WW_CHOICES (classes);

static const WwField typography_fields[] = {
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_ALL], ""),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_NATIONS], "nations_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_PROVINCES], "provinces_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_PEOPLES], "peoples_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_CITIES], "cities_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_TOWNS], "towns_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_VILLAGES], "villages_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_SITES], "sites_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_SEAS], "seas_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_RIVERS], "rivers_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_RANGES], "ranges_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_FEATURES], "features_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_FREE], "free_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_LINES], "routes_"),
  WW_LABEL_LOOK_FIELDS (WwTypography, looks[WW_LABELS_TITLE], "title_"),
};

static const WwField look_fields[] = { WW_LABEL_LOOK_FIELDS (WwLookRecord, look, "") };

const WwSchema ww_typography_schema = WW_SCHEMA (WwTypography, typography_fields);
const WwSchema ww_look_schema = WW_SCHEMA (WwLookRecord, look_fields);

const WwLabelLook ww_automatic_look = { .spacing = WW_AUTOMATIC,
                                        .angle = WW_AUTOMATIC,
                                        .curve = WW_AUTOMATIC,
                                        .size = 100,
                                        .halo = WW_AUTOMATIC,
                                        .lines = WW_AUTOMATIC,
                                        .color = WW_COLOR_AUTO,
                                        .halo_color = WW_COLOR_AUTO };

static WwLabelClass
classify_location (WwLocationKind kind)
{
  if (kind <= WW_LOCATION_CITY)
    return WW_LABELS_CITIES;
  if (kind <= WW_LOCATION_TOWN)
    return WW_LABELS_TOWNS;
  if (kind <= WW_LOCATION_HAMLET)
    return WW_LABELS_VILLAGES;
  return kind == WW_LOCATION_LABEL ? WW_LABELS_FREE : WW_LABELS_SITES;
}

static WwLabelClass
classify_feature (WwFeatureKind kind)
{
  if (kind == WW_FEATURE_SEA || kind == WW_FEATURE_BAY || kind == WW_FEATURE_LAKE)
    return WW_LABELS_SEAS;
  return kind == WW_FEATURE_RANGE ? WW_LABELS_RANGES : WW_LABELS_FEATURES;
}

WwLabelClass
ww_entity_get_label_class (WwTableKind table, gconstpointer entity)
{
  static const WwLabelClass by_look[WW_N_AREA_LOOKS] = {
    [WW_AREA_LOOK_STATE] = WW_LABELS_NATIONS,
    [WW_AREA_LOOK_SUBDIVISION] = WW_LABELS_PROVINCES,
    [WW_AREA_LOOK_CULTURE] = WW_LABELS_PEOPLES,
  };

  switch (table) {
  case WW_TABLE_LOCATIONS:
    return classify_location (((const WwLocation *) entity)->kind);
  case WW_TABLE_FEATURES:
    return classify_feature (((const WwFeature *) entity)->kind);
  case WW_TABLE_RIVERS:
    return WW_LABELS_RIVERS;
  case WW_TABLE_REGIONS:
    return WW_LABELS_PROVINCES;
  default:
    return ww_table_holds_areas (table) ? by_look[ww_table_get_area_kind (table)->look]
                                        : WW_LABELS_LINES;
  }
}

static void
overlay (WwLabelLook *look, const WwLabelLook *over)
{
  look->size =
      CLAMP ((look->size * over->size + 50) / 100, WW_LEAST_LABEL_SIZE, WW_MOST_LABEL_SIZE);
  if (over->font != NULL)
    look->font = over->font;
  if (over->spacing != WW_AUTOMATIC)
    look->spacing = over->spacing;
  if (over->angle != WW_AUTOMATIC)
    look->angle = over->angle;
  if (over->curve != WW_AUTOMATIC)
    look->curve = over->curve;
  if (over->halo != WW_AUTOMATIC)
    look->halo = over->halo;
  if (over->lines != WW_AUTOMATIC)
    look->lines = over->lines;
  if (over->face != WW_FACE_AUTOMATIC)
    look->face = over->face;
  if (over->letter_case != WW_CASE_AUTOMATIC)
    look->letter_case = over->letter_case;
  if (over->color != WW_COLOR_AUTO)
    look->color = over->color;
  if (over->halo_color != WW_COLOR_AUTO)
    look->halo_color = over->halo_color;
}

WwLabelLook
ww_typography_resolve (const WwTypography *typography, WwLabelClass label_class,
                       const WwLabelLook *own)
{
  WwLabelLook look = typography->looks[WW_LABELS_ALL];

  if (label_class != WW_LABELS_ALL)
    overlay (&look, &typography->looks[label_class]);
  if (own != NULL)
    overlay (&look, own);
  return look;
}

static void
add_font (const WwLabelLook *look, GHashTable *seen, GPtrArray *fonts)
{
  if (look->font != NULL && g_hash_table_add (seen, look->font))
    g_ptr_array_add (fonts, look->font);
}

GPtrArray *
ww_map_list_fonts (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *fonts = g_ptr_array_new ();

  for (int i = 0; i < WW_N_LABEL_CLASSES; i++)
    add_font (&map->typography->looks[i], seen, fonts);
  for (WwTableKind table = 0; table < WW_N_TABLES; table++)
    for (int row = 0; row < ww_table_count (map->tables[table]); row++)
      add_font (&((const WwEntity *) ww_table_at (map->tables[table], row))->label, seen, fonts);
  return fonts;
}

gboolean
ww_label_look_is_automatic (const WwLabelLook *look)
{
  WwLookRecord record = { .look = *look };

  for (gsize i = 0; i < G_N_ELEMENTS (look_fields); i++)
    if (!ww_field_is_initial (&look_fields[i], &record))
      return FALSE;
  return TRUE;
}

void
ww_label_look_assign (WwLabelLook *look, const WwLabelLook *from)
{
  char *font = look->font;

  ww_set_text (&font, from->font);
  *look = *from;
  look->font = font;
}
