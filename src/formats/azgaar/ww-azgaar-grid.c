/* The grid overlay, laid so that each of its cells is where it was. */
#include "formats/azgaar/ww-azgaar-private.h"

/* At a scale of 1, in map units. That program's patterns do not begin where ours do, so ours are
 * shifted by @shift. */
static const struct {
  WwChoice choice;
  double size;
  WwPoint shift;
} patterns[] = {
  [WW_TILING_HEX_POINTY] = { { "pointyHex", NULL }, 25, { -12.5f, 0 } },
  [WW_TILING_HEX_FLAT] = { { "flatHex", NULL }, 25, { -7.184f, 0 } },
  [WW_TILING_SQUARE] = { { "square", NULL }, 25, { 0, 0 } },
  [WW_TILING_SQUARE_45] = { { "square45deg", NULL }, 25, { 17.678f, 0 } },
  [WW_TILING_SQUARE_TRUNCATED] = { { "squareTruncated", NULL }, 25, { 0, 0 } },
  [WW_TILING_SQUARE_TETRAKIS] = { { "squareTetrakis", NULL }, 25, { 0, 0 } },
  [WW_TILING_TRIANGLE_HORIZONTAL] = { { "triangleHorizontal", NULL }, 41.76, { 20.88f, 0 } },
  [WW_TILING_TRIANGLE_VERTICAL] = { { "triangleVertical", NULL }, 41.76, { 0, 20.88f } },
  [WW_TILING_TRIHEXAGONAL] = { { "trihexagonal", NULL }, 25, { 6.25f, 10.85f } },
  [WW_TILING_RHOMBILLE] = { { "rhombille", NULL }, 27.5, { 0, 0 } },
};

/* The offset is scaled along with the pattern. */
static double
read_offset (const WwJson *json, float shift, double scale)
{
  const WwField *field = ww_schema_find (&ww_grid_schema, "offset_x");
  double offset = scale * (shift + ww_json_number (json, WW_OPTIONAL, field->min, field->max, 0));

  return ww_round_to (CLAMP (offset, field->min, field->max), 1000);
}

void
ww_azgaar_lay_grid (const WwAzgaar *source, WwMap *map)
{
  g_return_if_fail (source != NULL && map != NULL);

  const WwJson *overlay = &source->grid_overlay;

  if (!ww_json_is_object (overlay))
    return;

  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  double scale = ww_json_number (WW_AT (overlay, "scale"), WW_OPTIONAL, 0.01, 100, 1);

  grid->type = ww_json_choice (WW_AT (overlay, "type"), WW_OPTIONAL,
                               &(WwChoices) WW_CHOICES (patterns), WW_TILING_HEX_POINTY);
  grid->size = patterns[grid->type].size * scale;
  grid->offset_x = read_offset (WW_AT (overlay, "dx"), patterns[grid->type].shift.x, scale);
  grid->offset_y = read_offset (WW_AT (overlay, "dy"), patterns[grid->type].shift.y, scale);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, source->shows_grid);
}
