#include "render/labels/ww-label-looks.h"

#include "model/ww-plan.h"

#include <glib/gi18n.h>

#define LONGEST_PARAGRAPH 270 /* characters */
#define MOST_FONT_WARNINGS 20

static char *
dup_text (const WwLabelLook *look, const char *name, gboolean capitals)
{
  if (look->letter_case != WW_CASE_AUTOMATIC)
    capitals = look->letter_case == WW_CASE_CAPITALS;

  if (look->lines == WW_AUTOMATIC)
    return ww_text_for_label (name, capitals);

  char *text = ww_text_for_lines (name, capitals, LONGEST_PARAGRAPH);

  ww_text_break_lines (text, MIN (look->lines, WW_MOST_LINES));
  return text;
}

static void
set_font (WwLettering *lettering, const WwLabelLook *look)
{
  static const WwFont faces[] = { [WW_FACE_ROMAN] = WW_FONT_ROMAN,
                                  [WW_FACE_BOLD] = WW_FONT_BOLD,
                                  [WW_FACE_ITALIC] = WW_FONT_ITALIC,
                                  [WW_FACE_BOLD_ITALIC] = WW_FONT_BOLD_ITALIC };

  lettering->font = ww_font_in_family (
      look->face != WW_FACE_AUTOMATIC ? faces[look->face] : lettering->font, look->font);
}

/* A halo that the user has asked for is opaque, though the style's may be faint. */
static void
set_inks (WwLettering *lettering, const WwStyle *style, const WwLabelLook *look)
{
  if (look->color != WW_COLOR_AUTO && !style->is_two_tone)
    lettering->ink = (WwInk){ look->color, 1 };
  if (look->halo_color != WW_COLOR_AUTO && !style->is_two_tone)
    lettering->halo = (WwInk){ look->halo_color, 1 };
  if (look->halo != WW_AUTOMATIC) {
    lettering->halo_scale = (float) look->halo / 100;
    lettering->halo.opacity = look->halo > 0 ? 1.f : 0.f;
  }
}

static WwLabelShaping
get_shaping (const WwLabelLook *look)
{
  return (WwLabelShaping){ .scale = (float) look->size / 100,
                           .is_spaced = look->spacing != WW_AUTOMATIC,
                           .is_turned = look->angle != WW_AUTOMATIC,
                           .is_curved = look->curve != WW_AUTOMATIC,
                           .spacing = (float) look->spacing / 100,
                           .angle = -(float) look->angle * WW_TAU / 360,
                           .curve = (float) look->curve * WW_TAU / 360 };
}

static void
set_size (WwLettering *lettering, const WwScene *scene, const WwLabelShaping *shaping, float size,
          float tracking)
{
  lettering->size = ww_max (size * shaping->scale, scene->smallest_text);
  lettering->tracking = tracking * (lettering->size / size);
  if (shaping->is_spaced && (lettering->text == NULL || ww_text_may_spread (lettering->text)))
    lettering->tracking = shaping->spacing * lettering->size;
}

/* In a town without colours, only bare paper sets a name off from roofs and trees. */
static gboolean
lies_on_symbols (const WwScene *scene)
{
  if (!ww_map_is_plan (scene->map))
    return ww_scene_has_terrain_symbols (scene);
  return scene->style->is_two_tone && !ww_map_has_rooms (scene->map);
}

char *
ww_label_dress (WwLabel *label, const WwScene *scene, const WwEntity *entity, const char *name,
                gboolean capitals)
{
  g_return_val_if_fail (entity != NULL && name != NULL && label->lettering.size > 0, NULL);

  WwLabelLook look = ww_typography_resolve (
      scene->map->typography, ww_entity_get_label_class (label->table, entity), &entity->label);
  WwLettering *lettering = &label->lettering;
  char *text = dup_text (&look, name, capitals);

  lettering->text = text;
  label->shaping = get_shaping (&look);
  /* The angle and curve that follow a coast or a river on the flat map suit no other view. */
  if (scene->projection != WW_PROJECTION_FLAT && label->table != WW_TABLE_LOCATIONS)
    label->shaping.is_turned = label->shaping.is_curved = FALSE;
  label->clears_ground =
      lies_on_symbols (scene) && look.halo != 0 && lettering->halo.color == scene->style->paper;
  set_font (lettering, &look);
  set_inks (lettering, scene->style, &look);
  ww_label_resize (label, scene, lettering->size, lettering->tracking);
  label->full_size = lettering->size;
  label->full_tracking = lettering->tracking;
  return text;
}

void
ww_label_resize (WwLabel *label, const WwScene *scene, float size, float tracking)
{
  set_size (&label->lettering, scene, &label->shaping, size, tracking);
}

char *
ww_label_class_dup_text (const WwScene *scene, WwLabelClass label_class, const char *name,
                         gboolean capitals)
{
  g_return_val_if_fail (scene != NULL && name != NULL, NULL);

  WwLabelLook look = ww_typography_resolve (scene->map->typography, label_class, NULL);

  return dup_text (&look, name, capitals);
}

void
ww_lettering_take_look (WwLettering *lettering, const WwScene *scene, WwLabelClass label_class)
{
  g_return_if_fail (scene != NULL && lettering->size > 0);

  WwLabelLook look = ww_typography_resolve (scene->map->typography, label_class, NULL);
  WwLabelShaping shaping = get_shaping (&look);

  set_font (lettering, &look);
  set_inks (lettering, scene->style, &look);
  set_size (lettering, scene, &shaping, lettering->size, lettering->tracking);
}

WwFont
ww_scene_get_font (const WwScene *scene, WwFont face)
{
  g_return_val_if_fail (scene != NULL, face);

  return ww_font_in_family (face, scene->map->typography->looks[WW_LABELS_ALL].font);
}

WwTextRole
ww_label_class_get_role (WwLabelClass label_class)
{
  static const WwTextRole roles[WW_N_LABEL_CLASSES] = {
    [WW_LABELS_NATIONS] = WW_TEXT_NATION,  [WW_LABELS_PROVINCES] = WW_TEXT_NATION,
    [WW_LABELS_PEOPLES] = WW_TEXT_CULTURE, [WW_LABELS_SEAS] = WW_TEXT_SEA,
    [WW_LABELS_RIVERS] = WW_TEXT_WATER,    [WW_LABELS_RANGES] = WW_TEXT_RANGE,
    [WW_LABELS_FEATURES] = WW_TEXT_RANGE,  [WW_LABELS_LINES] = WW_TEXT_RANGE,
  };

  return roles[label_class];
}

void
ww_map_warn_of_missing_fonts (const WwMap *map, WwJob *job)
{
  g_return_if_fail (map != NULL);

  g_autoptr (GPtrArray) fonts = ww_map_list_fonts (map);

  for (guint i = 0, missing = 0; i < fonts->len && missing < MOST_FONT_WARNINGS; i++) {
    if (ww_font_family_is_installed (fonts->pdata[i]))
      continue;

    g_autofree char *name = ww_text_for_label (fonts->pdata[i], FALSE);

    ww_job_warn (job, NULL, _ ("The font “%s” is not installed, so the usual one stands in for it"),
                 name);
    missing++;
  }
}
