/* Where the objects of shapes and stamps lie, in the pixels of the export. */
#include "export/games/ww-tiled-world.h"
#include "formats/tiled/ww-tiled-patch.h"
#include "formats/tiled/ww-tiled.h"

static const char *const outline_keys[] = { "x",        "y",       "width",    "height",
                                            "rotation", "polygon", "polyline", "ellipse",
                                            "point",    "gid",     NULL };

static void
write_pixels (WwJsonWriter *writer, const char *key, double units, int side)
{
  /* Adding zero turns a negative zero into a plain one. */
  ww_json_write_double (ww_json_write_key (writer, key),
                        ww_round_to (units * side / WW_TILE_UNITS, 1000) + 0.0);
}

static WwPoint
measure_from (WwPoint p, gconstpointer data)
{
  const WwPoint *origin = data;

  return (WwPoint){ (float) (ww_round_to (p.x, 100) - ww_round_to (origin->x, 100)),
                    (float) (ww_round_to (p.y, 100) - ww_round_to (origin->y, 100)) };
}

/* What was added in Tiled is known by its object, and may get another id each time that it is read.
 * Write Back would take that for an edit. */
static void
forget_ids (WwEntity *rest, int *object, int *layer)
{
  if (*object != WW_NONE)
    rest->id = WW_NONE;
  *object = *layer = WW_NONE;
}

WwShape *
ww_tiled_write_shape (const WwShape *shape, int side, WwJsonWriter *writer)
{
  g_return_val_if_fail (shape != NULL && shape->points != NULL, NULL);

  WwShape *rest = ww_record_copy (shape);
  int count;
  WwPoint origin = ww_shape_get_points (shape, &count)[0];

  ww_shape_transform (rest, measure_from, &origin);

  g_autoptr (GArray) line = ww_shape_trace_corners (rest);

  write_pixels (writer, "x", ww_round_to (origin.x, 100), side);
  write_pixels (writer, "y", ww_round_to (origin.y, 100), side);
  ww_json_write_members (writer, "\"width\":0,\"height\":0,\"rotation\":0");
  ww_json_begin_array (ww_json_write_key (writer, shape->closed ? "polygon" : "polyline"),
                       WW_JSON_LINES);
  for (guint i = 0; i < line->len; i++) {
    ww_json_begin_object (writer, WW_JSON_INLINE);
    write_pixels (writer, "x", ww_round_to (g_array_index (line, WwPoint, i).x, 100), side);
    write_pixels (writer, "y", ww_round_to (g_array_index (line, WwPoint, i).y, 100), side);
    ww_json_end (writer);
  }
  ww_json_end (writer);

  /* Tiled has no curves and no stops, so a shape with those keeps its own points as well. */
  if (!shape->smooth && shape->stops == NULL)
    ww_shape_set_points (rest, NULL, 0);
  rest->kind = WW_SHAPE_LINE;
  rest->closed = FALSE;
  forget_ids (&rest->entity, &rest->object, &rest->layer);
  return rest;
}

WwStamp *
ww_tiled_write_stamp (const WwStamp *stamp, int side, WwJsonWriter *writer)
{
  g_return_val_if_fail (stamp != NULL, NULL);

  WwStamp *rest = ww_record_copy (stamp);
  WwPoint corner = ww_stamp_to_map (stamp, (WwPoint){ -0.5f, -0.5f });

  write_pixels (writer, "x", corner.x, side);
  write_pixels (writer, "y", corner.y, side);
  write_pixels (writer, "width", stamp->size, side);
  write_pixels (writer, "height", stamp->size, side);
  ww_json_write_double (ww_json_write_key (writer, "rotation"), stamp->angle);
  rest->x = rest->y = rest->angle = 0;
  rest->size = ww_schema_find (&ww_stamp_schema, "size")->initial;
  forget_ids (&rest->entity, &rest->object, &rest->layer);
  return rest;
}

static gpointer
get_id (const WwJson *object)
{
  return GINT_TO_POINTER (ww_json_int (WW_AT (object, "id"), WW_OPTIONAL, 0, G_MAXINT, 0));
}

static gboolean
have_same_outline (const WwJson *object, const WwJson *other)
{
  for (int i = 0; outline_keys[i] != NULL; i++)
    if (!ww_json_equal (WW_AT (object, outline_keys[i]), WW_AT (other, outline_keys[i])))
      return FALSE;
  return TRUE;
}

static void
add_drawings (const WwJson *json, WwTiledLayer *layer, gpointer drawings)
{
  WwJson objects = ww_json_member (json, "objects");

  for (int i = 0; i < ww_json_count (&objects); i++) {
    WwJson object = { .file = json->file, .node = WW_NTH (&objects, i)->node };

    if (ww_tiled_classify_object (&object, WW_NONE) != WW_TABLE_LOCATIONS)
      g_hash_table_insert (drawings, get_id (&object), g_memdup2 (&object, sizeof object));
  }
}

/* The objects of the shapes and stamps of @map, as WwJson by their ids. */
static GHashTable *
list_drawings (const WwJson *map)
{
  GHashTable *drawings = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  ww_tiled_for_each_layer (map, add_drawings, drawings);
  return drawings;
}

/* @chosen has, by id, the objects whose outlines are to be taken. */
static void
set_outline (WwJsonPatch *patch, gpointer chosen)
{
  const WwJson *object = g_hash_table_lookup (chosen, get_id (ww_json_patch_get_old (patch)));

  for (int i = 0; object != NULL && outline_keys[i] != NULL; i++) {
    WwJson value = ww_json_member (object, outline_keys[i]);

    if (ww_json_exists (&value))
      ww_json_copy (&value, ww_json_patch_replace (patch, value.key), WW_JSON_INLINE);
    else
      ww_json_patch_remove (patch, value.key);
  }
}

char *
ww_tiled_merge_outlines (const WwJsonVersions *maps, const char *merged, WwMerge *merge)
{
  g_return_val_if_fail (maps != NULL && merged != NULL && merge != NULL, NULL);

  g_autoptr (GHashTable) base = list_drawings (&maps->base), ours = list_drawings (&maps->ours),
                         theirs = list_drawings (&maps->theirs),
                         chosen = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer id, before;

  g_hash_table_iter_init (&iter, base);
  while (g_hash_table_iter_next (&iter, &id, &before)) {
    WwJson *our = g_hash_table_lookup (ours, id), *their = g_hash_table_lookup (theirs, id);

    if (our == NULL || their == NULL || have_same_outline (our, before) ||
        have_same_outline (our, their))
      continue;

    gboolean is_clash = !have_same_outline (their, before);

    if (is_clash)
      ww_merge_add_clash (merge, WW_TILED_SHAPES_NAME);
    g_hash_table_insert (chosen, id, is_clash && merge->theirs_win ? their : our);
  }
  if (g_hash_table_size (chosen) == 0)
    return g_strdup (merged);

  g_autoptr (WwJsonPatch) patch = ww_json_patch_new (merged);
  WwTiledList layers = { .array = ww_json_member (ww_json_patch_get_old (patch), "layers"),
                         .patcher =
                             &(WwTiledPatcher){ .patch_object = set_outline, .data = chosen } };
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_patch_set_array (patch, "layers", FALSE, ww_tiled_write_layers, &layers);
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
  return g_strdup (writer->text->str);
}
