/* What the user asked for and will not find on a picture. */
#include <glib/gi18n.h>

#include "export/pictures/ww-layout.h"
#include "export/pictures/ww-tabletop.h"
#include "render/layers/ww-grid-numbers.h"

#define MOST_MISSED 3 /* names in a warning */

static char *
describe_small_numbers (const WwLayout *layout, const WwExportOptions *options)
{
  gboolean is_pixels = options->format == WW_EXPORT_PNG || options->format == WW_EXPORT_JPEG;
  WwViewport drawn =
      ww_viewport_resample (&layout->viewport, is_pixels ? 1 : ww_layout_get_refinement (layout));
  float shortfall =
      layout->scene->grid != NULL && ww_view_shows (layout->scene->map->view, WW_LAYER_GRID)
          ? ww_grid_find_shortfall (layout->scene, &drawn)
          : 0;

  if (shortfall <= 1)
    return NULL;
  if (layout->page != NULL)
    return g_strdup (_ ("The grid’s numbers are too small to read, and are left out. Show less of "
                        "the map, or choose a larger page"));
  return g_strdup_printf (_ ("The grid’s numbers are too small to read, and are left out. Export a "
                             "part of the map, or a picture %.1f times as wide"),
                          ceilf (shortfall * 10) / 10);
}

static gboolean
is_missed (const WwLayout *layout, const WwLocation *location)
{
  const WwEntity *entity = &location->entity;

  if (layout->scene->isometric != NULL ||
      !ww_view_shows (layout->scene->map->view, WW_LAYER_LABELS))
    return FALSE;
  if (!entity->authored || entity->name == NULL || entity->label_hidden || location->unplaced ||
      location->number > 0 ||
      !ww_rect_contains (layout->labels->frame, ww_location_point (location)) ||
      (location->kind != WW_LOCATION_LABEL &&
       !ww_view_shows (layout->scene->map->view, WW_LAYER_LOCATIONS)))
    return FALSE;

  const WwLabel *label = ww_labels_find (layout->labels, WW_TABLE_LOCATIONS, entity->id);

  return label == NULL || label->lettering.text == NULL;
}

/* Generated names come and go with the room that there is, but the user counts on their own. */
static char *
describe_missed_names (const WwLayout *layout)
{
  const WwMap *map = layout->scene->map;
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  for (int row = 0; row < ww_table_count (map->locations) && count <= MOST_MISSED; row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!is_missed (layout, location))
      continue;

    g_autofree char *name = ww_text_for_label (location->entity.name, FALSE);

    g_string_append_printf (names, count > 0 ? ", %s" : "%s", count < MOST_MISSED ? name : "…");
    count++;
  }
  return count > 0
             ? g_strdup_printf (
                   ngettext ("There is no room for this name, so it is left out: %s",
                             "There is no room for these names, so they are left out: %s", count),
                   names->str)
             : NULL;
}

int
ww_layout_count_missed_names (const WwLayout *layout)
{
  g_return_val_if_fail (layout != NULL, 0);

  const WwTable *locations = layout->scene->map->locations;
  int count = 0;

  for (int row = 0; row < ww_table_count (locations); row++)
    count += is_missed (layout, ww_table_at (locations, row));
  return count;
}

char *
ww_layout_describe_omission (const WwLayout *layout, const WwExportOptions *options)
{
  g_return_val_if_fail (layout != NULL && options != NULL, NULL);

  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  char *numbers = describe_small_numbers (layout, options), *names = describe_missed_names (layout),
       *excess =
           options->tabletop != WW_TABLETOP_NONE ? ww_tabletop_describe_excess (layout) : NULL;

  if (numbers != NULL)
    g_ptr_array_add (lines, numbers);
  if (names != NULL)
    g_ptr_array_add (lines, names);
  if (excess != NULL)
    g_ptr_array_add (lines, excess);
  for (WwLayer layer = WW_LAYER_TITLE; layout->page != NULL && layer <= WW_LAYER_COMPASS; layer++)
    if (layout->page->crowded_out & WW_BIT (layer))
      g_ptr_array_add (lines,
                       g_strdup_printf (_ ("“%s” is left out, as the page has no room for it"),
                                        ww_choices_label (&ww_layer_choices, layer)));
  return lines->len > 0 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}
