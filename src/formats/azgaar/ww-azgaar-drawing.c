/* What a save has only in its SVG: the grid and, in early releases, the routes and markers. */
#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/azgaar/ww-svg-tags.h"

#define GRID_SIZE 25 /* map units, at a scale of 1 */

static const WwChoice grid_types[] = {
  [WW_TILING_HEX_POINTY] = { "pointyHex", NULL },
  [WW_TILING_HEX_FLAT] = { "flatHex", NULL },
  [WW_TILING_SQUARE] = { "square", NULL },
  [WW_TILING_SQUARE_45] = { "square45deg", NULL },
  [WW_TILING_SQUARE_TRUNCATED] = { "squareTruncated", NULL },
  [WW_TILING_SQUARE_TETRAKIS] = { "squareTetrakis", NULL },
  [WW_TILING_TRIANGLE_HORIZONTAL] = { "triangleHorizontal", NULL },
  [WW_TILING_TRIANGLE_VERTICAL] = { "triangleVertical", NULL },
  [WW_TILING_TRIHEXAGONAL] = { "trihexagonal", NULL },
  [WW_TILING_RHOMBILLE] = { "rhombille", NULL },
};

static const char *const route_prefixes[WW_N_ROAD_KINDS] = {
  [WW_ROAD_HIGHWAY] = "road", [WW_ROAD_TRACK] = "trail", [WW_ROAD_SEA_LANE] = "searoute"
};

static double
get_number (const WwTag *tag, const char *name, double min, double max, double fallback)
{
  g_autofree char *text = ww_tag_dup_attribute (tag, name);
  double value;

  return text != NULL && ww_text_parse_number (text, &value) ? CLAMP (value, min, max) : fallback;
}

static gboolean
is_numbered (const char *id, const char *prefix)
{
  return id != NULL && g_str_has_prefix (id, prefix) && g_ascii_isdigit (id[strlen (prefix)]);
}

static void
read_grid (const WwTag *tag, WwMap *map)
{
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  const WwField *offset = ww_schema_find (&ww_grid_schema, "offset_x");
  g_autofree char *type = ww_tag_dup_attribute (tag, "type"),
                  *style = ww_tag_dup_attribute (tag, "style");

  if (type != NULL)
    grid->type = MAX (ww_choices_find (&(WwChoices) WW_CHOICES (grid_types), type), 0);
  grid->size = GRID_SIZE * get_number (tag, "scale", 0.01, 100, 1);
  grid->offset_x = get_number (tag, "dx", offset->min, offset->max, 0);
  grid->offset_y = get_number (tag, "dy", offset->min, offset->max, 0);
  if (!tag->empty && (style == NULL || strstr (style, "display: none") == NULL))
    ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
}

void
ww_azgaar_trace_grid (const char *drawing, WwMap *map)
{
  g_return_if_fail (map != NULL);

  for (WwTag tag = { .end = drawing }; ww_tag_next (&tag);) {
    g_autofree char *id = ww_tag_is (&tag, "g") ? ww_tag_dup_attribute (&tag, "id") : NULL;

    if (g_strcmp0 (id, "gridOverlay") == 0) {
      read_grid (&tag, map);
      return;
    }
  }
}

/* The ends of a path's lines and curves, which are absolute, and never share a command. */
static GBytes *
read_path (const char *data)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  for (char *at = (char *) data; at != NULL && *at != '\0' && strchr ("MLC", *at) != NULL;) {
    WwPoint p = { 0, 0 };

    do {
      p.x = p.y;
      p.y = ww_clamp ((float) g_ascii_strtod (at + 1, &at), (float) -WW_FURTHEST,
                      (float) WW_FURTHEST);
    } while (*at == ',');
    if (isfinite (p.x + p.y) &&
        (points->len == 0 ||
         ww_point_distance (p, g_array_index (points, WwPoint, points->len - 1)) > 0))
      g_array_append_val (points, p);
  }
  return points->len > 1 ? g_bytes_new (points->data, points->len * sizeof (WwPoint)) : NULL;
}

void
ww_azgaar_trace_routes (const char *drawing, WwMap *map)
{
  g_return_if_fail (map != NULL);

  WwTable *roads = ww_map_edit_table (map, WW_TABLE_ROADS);

  for (WwTag tag = { .end = drawing }; ww_tag_next (&tag) && !ww_table_is_full (roads);) {
    g_autofree char *id = ww_tag_is (&tag, "path") ? ww_tag_dup_attribute (&tag, "id") : NULL;

    for (int kind = 0; kind < WW_N_ROAD_KINDS; kind++) {
      g_autofree char *data =
          is_numbered (id, route_prefixes[kind]) ? ww_tag_dup_attribute (&tag, "d") : NULL;
      GBytes *points = data != NULL ? read_path (data) : NULL;
      WwRoad *road = points != NULL ? ww_table_add (roads) : NULL;

      if (road != NULL) {
        road->kind = kind;
        road->points = points;
      }
    }
  }
}

void
ww_azgaar_trace_markers (const char *drawing,
                         void (*visit) (const char *id, WwPoint at, gpointer data), gpointer data)
{
  for (WwTag tag = { .end = drawing }; ww_tag_next (&tag);) {
    g_autofree char *id = ww_tag_is (&tag, "use") ? ww_tag_dup_attribute (&tag, "id") : NULL;

    if (is_numbered (id, "markerElement"))
      visit (id,
             (WwPoint){ (float) get_number (&tag, "data-x", -WW_FURTHEST, WW_FURTHEST, 0),
                        (float) get_number (&tag, "data-y", -WW_FURTHEST, WW_FURTHEST, 0) },
             data);
  }
}
