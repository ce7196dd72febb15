#include "app/sidebar/ww-look-form.h"

#include "render/labels/ww-label-looks.h"

static double
or_else (double value, double automatic, double usual)
{
  return value != automatic ? value : usual;
}

/* A number that is automatic is stepped up or down from what it inherits. */
static void
show_inherited (WwRecordForm *form, const WwMap *map, WwLabelClass label_class,
                const WwLabelLook *inherited)
{
  WwTextRole role = ww_label_class_get_role (label_class);
  WwStyle style;

  ww_style_init (&style, map);
  ww_record_form_set_automatic (
      form, "color", or_else (inherited->color, WW_COLOR_AUTO, style.text[role].ink.color));
  ww_record_form_set_automatic (
      form, "halo_color",
      or_else (inherited->halo_color, WW_COLOR_AUTO, style.text[role].halo.color));
  ww_record_form_set_automatic (form, "halo", or_else (inherited->halo, WW_AUTOMATIC, 100));
  ww_record_form_set_automatic (form, "lines", or_else (inherited->lines, WW_AUTOMATIC, 1));
}

void
ww_look_form_show (WwRecordForm *form, const WwMap *map, WwLabelClass label_class,
                   const WwLabelLook *own)
{
  g_return_if_fail (WW_IS_RECORD_FORM (form) && map != NULL);

  g_autoptr (WwLookRecord) record = ww_record_new (&ww_look_schema);
  WwLabelLook inherited = ww_automatic_look;

  if (own != NULL || label_class != WW_LABELS_ALL)
    inherited =
        ww_typography_resolve (map->typography, own != NULL ? label_class : WW_LABELS_ALL, NULL);
  ww_label_look_assign (&record->look, own != NULL ? own : &map->typography->looks[label_class]);
  ww_record_form_offer_fonts (form, "font");
  ww_record_form_show (
      form, record, "font face letter_case size color spacing angle curve lines halo halo_color");
  show_inherited (form, map, label_class, &inherited);
}
