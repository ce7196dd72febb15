/* Where the objects of shapes and stamps lie, in the pixels of the export. */
#include "export/games/ww-tiled-world.h"
#include "formats/json/ww-json-patch.h"
#include "formats/tiled/ww-tiled.h"

static const char *const outline_keys[] = { "x",        "y",       "width",    "height",
                                            "rotation", "polygon", "polyline", "ellipse",
                                            "point",    "gid",     NULL };

/* An array of a map, for a WwValueFunc. */
typedef struct {
  GHashTable *outlines; /* the text of a JSON object, by the id of the object that is to get it */
  const WwJson *array;
} Part;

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

static char *
format_outline (const WwJson *object)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (int i = 0; outline_keys[i] != NULL; i++)
    if (ww_json_exists (WW_AT (object, outline_keys[i])))
      ww_json_copy (WW_AT (object, outline_keys[i]), ww_json_write_key (writer, outline_keys[i]),
                    WW_JSON_INLINE);
  ww_json_end (writer);
  return g_strdup (writer->text->str);
}

static void
add_outlines (const WwJson *json, WwTiledLayer *layer, gpointer outlines)
{
  WwJson objects = ww_json_member (json, "objects");

  for (int i = 0; i < ww_json_count (&objects); i++) {
    WwJson object = ww_json_element (&objects, i);

    if (ww_tiled_classify_object (&object, WW_NONE) != WW_TABLE_LOCATIONS)
      g_hash_table_insert (outlines, get_id (&object), format_outline (&object));
  }
}

static GHashTable *
list_outlines (const char *map)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (map);
  WwJson root = ww_json_file_get_root (file);
  GHashTable *outlines = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  ww_tiled_for_each_layer (&root, add_outlines, outlines);
  return outlines;
}

static void
set_outline (WwJsonPatch *patch, const char *text)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (text);
  WwJson outline = ww_json_file_get_root (file);

  for (int i = 0; outline_keys[i] != NULL; i++) {
    WwJson value = ww_json_member (&outline, outline_keys[i]);

    if (ww_json_exists (&value))
      ww_json_copy (&value, ww_json_patch_replace (patch, value.key), WW_JSON_INLINE);
    else
      ww_json_patch_remove (patch, value.key);
  }
}

static void
write_objects (WwJsonWriter *writer, gconstpointer data)
{
  const Part *part = data;

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_json_count (part->array); i++) {
    WwJson object = ww_json_element (part->array, i);
    g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&object);
    const char *outline = g_hash_table_lookup (part->outlines, get_id (&object));

    if (outline != NULL)
      set_outline (patch, outline);
    ww_json_patch_finish (patch, writer, WW_JSON_LINES);
  }
  ww_json_end (writer);
}

static void write_layers (WwJsonWriter *writer, gconstpointer data);

/* @holder is a map or a layer. */
static void
write_holder (const WwJson *holder, GHashTable *outlines, WwJsonWriter *writer)
{
  WwJson layers = ww_json_member (holder, "layers"), objects = ww_json_member (holder, "objects");
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (holder);
  Part group = { .outlines = outlines, .array = &layers },
       list = { .outlines = outlines, .array = &objects };

  ww_json_patch_set_array (patch, "layers", ww_json_count (&layers) == 0, write_layers, &group);
  ww_json_patch_set_array (patch, "objects", ww_json_count (&objects) == 0, write_objects, &list);
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
}

static void
write_layers (WwJsonWriter *writer, gconstpointer data)
{
  const Part *part = data;

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_json_count (part->array); i++)
    write_holder (WW_NTH (part->array, i), part->outlines, writer);
  ww_json_end (writer);
}

char *
ww_tiled_merge_outlines (const char *base, const char *ours, const char *theirs, const char *merged,
                         WwMerge *merge)
{
  g_return_val_if_fail (merged != NULL && merge != NULL, NULL);

  g_autoptr (GHashTable) base_outlines = list_outlines (base), our_outlines = list_outlines (ours),
                         their_outlines = list_outlines (theirs),
                         chosen = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer id, before;

  g_hash_table_iter_init (&iter, base_outlines);
  while (g_hash_table_iter_next (&iter, &id, &before)) {
    char *our = g_hash_table_lookup (our_outlines, id),
         *their = g_hash_table_lookup (their_outlines, id);

    if (our == NULL || their == NULL || g_str_equal (our, before) || g_str_equal (our, their))
      continue;

    gboolean is_clash = !g_str_equal (their, before);

    if (is_clash)
      ww_merge_add_clash (merge, WW_TILED_SHAPES_NAME);
    g_hash_table_insert (chosen, id, is_clash && merge->theirs_win ? their : our);
  }
  if (g_hash_table_size (chosen) == 0)
    return g_strdup (merged);

  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (merged);
  WwJson root = ww_json_file_get_root (file);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  write_holder (&root, chosen, writer);
  return g_strdup (writer->text->str);
}
