/* The objects of someone else's map. Each becomes a location, and a look. */
#include "formats/json/ww-json-patch.h"
#include "formats/tiled/ww-tiled-data.h"
#include "formats/tiled/ww-tiled-private.h"

#define MOST_TEMPLATES 1000

static const WwTiledFile *
find_template (WwTiledReading *ctx, const WwJson *reference)
{
  const char *name = ww_json_text (reference, WW_OPTIONAL);

  if (name == NULL)
    return NULL;
  if (g_hash_table_size (ctx->templates) == MOST_TEMPLATES)
    ww_json_exceed (reference, MOST_TEMPLATES + 1, MOST_TEMPLATES);
  else if (!g_hash_table_contains (ctx->templates, name))
    g_hash_table_insert (ctx->templates, g_strdup (name),
                         ww_tiled_open_source (ctx->file->path, reference, ctx->job));
  return g_hash_table_lookup (ctx->templates, name);
}

/* A template counts the tiles of its tileset from a first gid of its own. */
static void
set_template_gid (const WwTiledReading *ctx, const WwTiledFile *template, WwJsonPatch *patch)
{
  WwJson tileset = ww_json_member (&template->root, "tileset");
  const char *source = ww_json_text (WW_AT (&tileset, "source"), WW_OPTIONAL);
  g_autofree char *path = source != NULL ? ww_tiled_resolve (template->path, source) : NULL;
  int ours = path != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (ctx->first_gids, path)) : 0;
  int gid = ww_tiled_read_gid (WW_AT (ww_json_patch_get_old (patch), "gid"));
  int index = (gid & WW_GID_MASK) -
              ww_json_int (WW_AT (&tileset, "firstgid"), WW_OPTIONAL, 1, WW_FIRST_IMAGE_ID, 1);

  if (ours > 0 && gid != WW_NONE && index >= 0 && index < WW_FIRST_IMAGE_ID)
    ww_tiled_write_gid (ww_json_patch_replace (patch, "gid"),
                        (gid & ~WW_GID_MASK) | (ours + index));
  else
    ww_json_patch_remove (patch, "gid");
}

static void
write_both_properties (const WwJson *own, const WwJson *inherited, WwJsonWriter *writer)
{
  WwJson first = ww_json_member (inherited, "properties"),
         second = ww_json_member (own, "properties");

  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (int i = 0; i < ww_json_count (&first); i++) {
    const char *name = ww_json_text (WW_AT (WW_NTH (&first, i), "name"), WW_OPTIONAL);

    if (name != NULL && ww_tiled_find_property (own, name).node == NULL)
      ww_json_copy (WW_NTH (&first, i), writer, WW_JSON_INLINE);
  }
  for (int i = 0; i < ww_json_count (&second); i++)
    ww_json_copy (WW_NTH (&second, i), writer, WW_JSON_INLINE);
  ww_json_end (writer);
}

/* The object as JSON text, with all that it has from its template. */
static char *
resolve_template (WwTiledReading *ctx, const WwJson *object)
{
  const WwTiledFile *template = find_template (ctx, WW_AT (object, "template"));
  g_autofree char *own = ww_json_format (object);

  if (template == NULL)
    return g_steal_pointer (&own);

  WwJson inherited = ww_json_member (&template->root, "object");
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&inherited);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  if (ww_json_exists (WW_AT (&inherited, "properties")))
    write_both_properties (object, &inherited, ww_json_patch_replace (patch, "properties"));
  if (ww_json_exists (WW_AT (&inherited, "gid")) && !ww_json_exists (WW_AT (object, "gid")))
    set_template_gid (ctx, template, patch);
  ww_json_patch_set_members (
      patch, own,
      (const char *const[]){
          "template", ww_json_exists (WW_AT (&inherited, "properties")) ? "properties" : NULL,
          NULL });
  ww_json_patch_finish (patch, writer, WW_JSON_INLINE);
  return g_strdup (writer->text->str);
}

static double
read_length (const WwJson *owner, const char *key)
{
  return ww_json_number (WW_AT (owner, key), WW_OPTIONAL, -WW_FURTHEST_PIXEL, WW_FURTHEST_PIXEL, 0);
}

static GBytes *
read_points (const WwJson *list)
{
  int count = ww_json_count (list);
  WwPoint *points = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    points[i] = (WwPoint){ (float) read_length (WW_NTH (list, i), "x"),
                           (float) read_length (WW_NTH (list, i), "y") };
  return points != NULL ? g_bytes_new_take (points, count * sizeof *points) : NULL;
}

static double
read_alignment (const WwJson *json, const char *end)
{
  const char *word = ww_json_text (json, WW_OPTIONAL);

  return g_strcmp0 (word, "center") == 0 ? 0.5 : g_strcmp0 (word, end) == 0;
}

static void
read_text (WwTiledObject *look, const WwJson *text)
{
  look->shape = WW_TILED_TEXT;
  ww_set_text (&look->text, ww_json_text (WW_AT (text, "text"), WW_OPTIONAL));
  ww_set_text (&look->font, ww_json_text (WW_AT (text, "fontfamily"), WW_OPTIONAL));
  look->font_size =
      ww_json_number (WW_AT (text, "pixelsize"), WW_OPTIONAL, 1, 1000, look->font_size);
  look->bold = ww_json_bool (WW_AT (text, "bold"), WW_OPTIONAL, FALSE);
  look->italic = ww_json_bool (WW_AT (text, "italic"), WW_OPTIONAL, FALSE);
  look->wraps = ww_json_bool (WW_AT (text, "wrap"), WW_OPTIONAL, FALSE);
  look->align_x = read_alignment (WW_AT (text, "halign"), "right");
  look->align_y = read_alignment (WW_AT (text, "valign"), "bottom");
  look->color = ww_tiled_read_color (WW_AT (text, "color"), 0x000000, NULL);
}

/* A tile without a size of its own has that of its picture. */
static void
read_tile (const WwTiledMap *tiled, WwTiledObject *look, int gid)
{
  const WwTileset *tileset = ww_tiled_map_find_tile (tiled, gid).tileset;

  look->shape = WW_TILED_TILE;
  look->gid = gid;
  if (tileset != NULL && (look->width <= 0 || look->height <= 0)) {
    look->width = tileset->tile_width;
    look->height = tileset->tile_height;
  }
}

static void
read_look (const WwTiledMap *tiled, WwTiledObject *look, const WwJson *json)
{
  int gid =
      ww_json_exists (WW_AT (json, "gid")) ? ww_tiled_read_gid (WW_AT (json, "gid")) : WW_NONE;

  ww_set_text (&look->entity.name, ww_tiled_get_class (json));
  look->visible = ww_json_bool (WW_AT (json, "visible"), WW_OPTIONAL, TRUE);
  look->width = read_length (json, "width");
  look->height = read_length (json, "height");
  look->rotation = read_length (json, "rotation");
  if (gid != WW_NONE) {
    read_tile (tiled, look, gid);
  } else if (ww_json_is_object (WW_AT (json, "text"))) {
    read_text (look, WW_AT (json, "text"));
  } else if (ww_json_exists (WW_AT (json, "polygon")) ||
             ww_json_exists (WW_AT (json, "polyline"))) {
    look->shape = ww_json_exists (WW_AT (json, "polygon")) ? WW_TILED_POLYGON : WW_TILED_POLYLINE;
    look->points =
        read_points (WW_AT (json, look->shape == WW_TILED_POLYGON ? "polygon" : "polyline"));
  } else if (ww_json_bool (WW_AT (json, "point"), WW_OPTIONAL, FALSE)) {
    look->shape = WW_TILED_POINT;
  } else if (ww_json_bool (WW_AT (json, "ellipse"), WW_OPTIONAL, FALSE)) {
    look->shape = WW_TILED_ELLIPSE;
  }
}

/* In map units, on a lattice that floats and whole tiles both keep to. */
static double
to_units (double pixels, int tile_side, int first)
{
  return ww_round_to (
      CLAMP ((pixels / tile_side - first) * WW_TILE_UNITS, -WW_FURTHEST / 2, WW_FURTHEST / 2), 4);
}

static void
place_object (const WwTiledMap *tiled, WwLocation *location, WwTiledObject *look,
              const WwJson *json)
{
  const WwTiledInfo *info = tiled->info;
  WwRect box = ww_tiled_object_get_box (tiled, look);
  WwPoint middle = ww_rect_centre (box);
  double x = read_length (json, "x"), y = read_length (json, "y"),
         angle = look->rotation * G_PI / 180;
  double start_x, start_y;

  location->x =
      to_units (x + middle.x * cos (angle) - middle.y * sin (angle), info->tile_width, info->left);
  location->y =
      to_units (y + middle.x * sin (angle) + middle.y * cos (angle), info->tile_height, info->top);
  location->radius = MIN (ww_round_to (MIN (fabsf (box.x1 - box.x0), fabsf (box.y1 - box.y0)) / 2. *
                                           WW_TILE_UNITS / info->tile_width,
                                       4),
                          WW_FURTHEST);
  ww_tiled_map_get_position (tiled, location, look, &start_x, &start_y);
  look->x = CLAMP (x - start_x, -WW_FURTHEST_PIXEL, WW_FURTHEST_PIXEL);
  look->y = CLAMP (y - start_y, -WW_FURTHEST_PIXEL, WW_FURTHEST_PIXEL);
}

static void
read_object (WwTiledReading *ctx, const WwJson *object, int layer, WwTable *locations)
{
  WwLocation *location = ww_record_new (&ww_location_schema);
  WwTiledObject *look = ww_table_add (ctx->tiled->objects);
  int id = ww_json_int (WW_AT (object, "id"), WW_OPTIONAL, 0, WW_MAX_ID / 2, 0);

  location->imported = resolve_template (ctx, object);

  g_autoptr (WwJsonFile) file = ww_json_exists (WW_AT (object, "template"))
                                    ? ww_json_file_parse_text (location->imported)
                                    : NULL;
  WwJson json = file != NULL ? ww_json_file_get_root (file) : *object;

  look->layer = layer;
  read_look (ctx->tiled, look, &json);
  place_object (ctx->tiled, location, look, &json);
  location->entity.id = id > 0 && ww_table_find (locations, id) == NULL ? id : locations->next_id;
  location->kind = WW_LOCATION_OBJECT;
  location->look = look->entity.id;
  ww_set_text (&location->entity.name, ww_json_text (WW_AT (&json, "name"), WW_OPTIONAL));
  location->properties = ww_tiled_read_properties (&json, NULL, NULL);
  ww_table_put (locations, location);
}

void
ww_tiled_read_objects (WwTiledReading *ctx, const WwJson *objects, int layer, WwMap *map)
{
  int count =
      ww_json_array (objects, WW_OPTIONAL, WW_MAX_ENTITIES - ww_table_count (map->locations));

  for (int i = 0; i < count && !ww_json_has_failed (objects); i++)
    if (ww_json_object (WW_NTH (objects, i), WW_REQUIRED))
      read_object (ctx, WW_NTH (objects, i), layer, ww_map_edit_table (map, WW_TABLE_LOCATIONS));
}
