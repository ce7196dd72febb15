/* What a save has only in its SVG, written as the JSON of later releases. Each entry also gets a
 * "noteId", which is the id that its note has. */
#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/azgaar/ww-svg-tags.h"
#include "formats/common/ww-html-text.h"
#include "geometry/ww-polygon.h"

#define MOST_DEPTH 32 /* of the groups whose ids are remembered */

typedef enum {
  ROUTES,
  MARKERS,
  LABELS,
  ZONES,
  N_LISTS,
} List;

static const char *const list_keys[N_LISTS] = { "routes", "markers", "labels", "zones" };

typedef struct {
  WwAzgaar *source;
  WwJsonFile *file;
  WwJsonWriter *lists[N_LISTS]; /* NULL for one that the file has already */
  WwTag groups[MOST_DEPTH];     /* those that are open */
  int depth;
  GHashTable *baselines; /* the data of the labels' paths, by id */
} Tracing;

static gboolean
is_numbered (const char *id, const char *prefix)
{
  return id != NULL && g_str_has_prefix (id, prefix) && g_ascii_isdigit (id[strlen (prefix)]);
}

static gboolean
is_showing (const WwTag *group)
{
  g_autofree char *style = ww_tag_dup_attribute (group, "style"),
                  *display = ww_tag_dup_attribute (group, "display");

  return !group->empty && g_strcmp0 (display, "none") != 0 &&
         (style == NULL || strstr (style, "display: none") == NULL);
}

/* An attribute of the group that is so many @levels above the tag in hand, or NULL. */
static char *
dup_from_group (const Tracing *ctx, int levels, const char *name)
{
  int index = ctx->depth - levels;

  return index >= 0 && index < MOST_DEPTH ? ww_tag_dup_attribute (&ctx->groups[index], name) : NULL;
}

static void
copy_attribute (const WwTag *tag, const char *name, const char *key, WwJsonWriter *writer)
{
  g_autofree char *value = ww_tag_dup_attribute (tag, name);
  g_autofree char *text = value != NULL ? ww_html_to_text (value) : NULL;

  if (text != NULL)
    ww_json_write_text (ww_json_write_key (writer, key), text);
}

static WwJsonWriter *
begin_entry (const Tracing *ctx, List list, const char *id)
{
  WwJsonWriter *writer = ctx->lists[list];

  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "noteId"), id);
  return writer;
}

/* The ends of a path's lines and curves, which are absolute, and never share a command. */
static GArray *
read_path (const char *data)
{
  GArray *points = ww_points_new ();

  for (char *at = (char *) data; at != NULL && *at != '\0' && strchr ("MLC", *at) != NULL;) {
    WwPoint p = { 0, 0 };

    do {
      p.x = p.y;
      p.y = ww_clamp ((float) g_ascii_strtod (at + 1, &at), (float) -WW_FURTHEST,
                      (float) WW_FURTHEST);
    } while (*at == ',');
    if (isfinite (p.x + p.y) &&
        (points->len == 0 || ww_point_distance (p, ww_points_at (points, points->len - 1)) > 0))
      ww_points_add (points, p);
  }
  return points;
}

/* A route that was drawn by hand, or moved to another group, has an id that says nothing of its
 * kind. */
static char *
dup_route_group (const Tracing *ctx, const char *id)
{
  static const char *const prefixes[] = { "road", "trail", "searoute" };
  g_autofree char *layer = dup_from_group (ctx, 2, "id");

  if (g_strcmp0 (layer, "routes") == 0)
    return dup_from_group (ctx, 1, "id");
  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (is_numbered (id, prefixes[i]))
      return g_strconcat (prefixes[i], "s", NULL);
  return NULL;
}

static void
trace_route (const Tracing *ctx, const WwTag *tag, const char *id)
{
  g_autofree char *group = dup_route_group (ctx, id);
  g_autofree char *data = group != NULL ? ww_tag_dup_attribute (tag, "d") : NULL;
  g_autoptr (GArray) points = read_path (data);

  if (points->len < 2)
    return;

  WwJsonWriter *writer = begin_entry (ctx, ROUTES, id);

  ww_json_write_text (ww_json_write_key (writer, "group"), group);
  ww_json_write_points (ww_json_write_key (writer, "points"), WW_POINTS (points));
  ww_json_end (writer);
}

static void
trace_marker (const Tracing *ctx, const WwTag *tag, const char *id)
{
  WwJsonWriter *writer = begin_entry (ctx, MARKERS, id);
  g_autofree char *symbol = ww_tag_dup_attribute (tag, "data-id");

  if (symbol != NULL && g_str_has_prefix (symbol, "#marker_"))
    ww_json_write_text (ww_json_write_key (writer, "type"), symbol + strlen ("#marker_"));
  copy_attribute (tag, "data-x", "x", writer);
  copy_attribute (tag, "data-y", "y", writer);
  ww_json_end (writer);
}

/* Each line of a label is a span. This moves @tag on to the end of the text. */
static char *
read_lines (WwTag *tag)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (const char *from = tag->end; ww_tag_next (tag); from = tag->end) {
    g_string_append_len (lines, from, tag->start - from);
    if (ww_tag_is (tag, "/text"))
      break;
    if (ww_tag_is (tag, "/tspan"))
      g_string_append_c (lines, '|');
  }
  return ww_html_to_text (lines->str);
}

static void
trace_label (const Tracing *ctx, WwTag *tag, const char *id)
{
  g_autofree char *path_id = g_strconcat ("textPath_", id, NULL), *text = read_lines (tag),
                  *size = dup_from_group (ctx, 1, "data-size");
  g_autoptr (GArray) points = read_path (g_hash_table_lookup (ctx->baselines, path_id));

  if (points->len == 0) {
    ww_azgaar_lose (ctx->source, "labels", 1);
    return;
  }

  WwJsonWriter *writer = begin_entry (ctx, LABELS, id);

  if (size != NULL)
    ww_json_write_text (ww_json_write_key (writer, "size"), size);
  ww_json_begin_object (ww_json_write_key (writer, "label"), WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "text"), text);
  ww_json_write_points (ww_json_write_key (writer, "pathPoints"), WW_POINTS (points));
  ww_json_end (writer);
  ww_json_end (writer);
}

static void
trace_zone (const Tracing *ctx, const WwTag *tag, const char *id)
{
  WwJsonWriter *writer = begin_entry (ctx, ZONES, id);
  g_autofree char *list = ww_tag_dup_attribute (tag, "data-cells");
  g_auto (GStrv) cells = g_strsplit (list != NULL ? list : "", ",", -1);

  copy_attribute (tag, "data-description", "name", writer);
  copy_attribute (tag, "data-type", "type", writer);
  copy_attribute (tag, "fill", "color", writer);
  ww_json_begin_array (ww_json_write_key (writer, "cells"), WW_JSON_INLINE);
  for (char **cell = cells; *cell != NULL; cell++)
    ww_json_write_text (writer, *cell);
  ww_json_end (writer);
  ww_json_end (writer);
}

static void
trace_grid (const Tracing *ctx, const WwTag *tag)
{
  static const char *const keys[] = { "type", "scale", "dx", "dy" };
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    copy_attribute (tag, keys[i], keys[i], writer);
  ww_json_end (writer);
  ww_json_file_add (ctx->file, "gridOverlay", WW_EXPECTED, writer->text->str, writer->text->len);
  ctx->source->shows_grid = is_showing (tag);
}

static void
open_group (Tracing *ctx, const WwTag *tag, const char *id)
{
  if (g_strcmp0 (id, "gridOverlay") == 0 &&
      !ww_json_exists (WW_AT (&ctx->source->lists, "gridOverlay")))
    trace_grid (ctx, tag);
  else if (g_strcmp0 (id, "zones") == 0)
    ctx->source->shows_zones = is_showing (tag);
  else if (ctx->lists[ZONES] != NULL && is_numbered (id, "zone"))
    trace_zone (ctx, tag, id);
  if (!tag->empty && ctx->depth++ < MOST_DEPTH)
    ctx->groups[ctx->depth - 1] = *tag;
}

/* Later releases have these in records of their own, where they are counted. */
static void
count_scenery (const Tracing *ctx)
{
  static const char *const layers[][2] = { { "terrain", "relief" }, { "ice", "ice" } };
  g_autofree char *layer = dup_from_group (ctx, 1, "id");

  for (gsize i = 0; ctx->lists[LABELS] != NULL && i < G_N_ELEMENTS (layers); i++)
    if (g_strcmp0 (layer, layers[i][0]) == 0)
      ww_azgaar_lose (ctx->source, layers[i][1], 1);
}

static void
trace_tag (Tracing *ctx, WwTag *tag)
{
  g_autofree char *id = ww_tag_dup_attribute (tag, "id");

  if (ww_tag_is (tag, "g"))
    open_group (ctx, tag, id);
  else if (ww_tag_is (tag, "/g"))
    ctx->depth = MAX (ctx->depth - 1, 0);
  else if (is_numbered (id, "textPath_label"))
    g_hash_table_insert (ctx->baselines, g_steal_pointer (&id), ww_tag_dup_attribute (tag, "d"));
  else if (ctx->lists[ROUTES] != NULL && ww_tag_is (tag, "path"))
    trace_route (ctx, tag, id);
  else if (ctx->lists[MARKERS] != NULL && ww_tag_is (tag, "use") &&
           is_numbered (id, "markerElement"))
    trace_marker (ctx, tag, id);
  else if (ctx->lists[LABELS] != NULL && ww_tag_is (tag, "text") && is_numbered (id, "label"))
    trace_label (ctx, tag, id);
  else if (ww_tag_is (tag, "use") || ww_tag_is (tag, "polygon"))
    count_scenery (ctx);
}

void
ww_azgaar_trace_drawing (WwAzgaar *source, WwJsonFile *file, const char *drawing)
{
  g_return_if_fail (source != NULL && file != NULL && drawing != NULL);

  g_autoptr (GHashTable) baselines =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Tracing ctx = { .source = source, .file = file, .baselines = baselines };

  for (List list = 0; list < N_LISTS; list++) {
    if (!ww_json_exists (WW_AT (&source->lists, list_keys[list]))) {
      ctx.lists[list] = ww_json_writer_new ();
      ww_json_begin_array (ctx.lists[list], WW_JSON_INLINE);
    }
  }
  for (WwTag tag = { .end = drawing }; ww_tag_next (&tag);)
    trace_tag (&ctx, &tag);
  for (List list = 0; list < N_LISTS; list++) {
    g_autoptr (WwJsonWriter) writer = ctx.lists[list];

    if (writer != NULL) {
      ww_json_end (writer);
      ww_json_file_add (file, list_keys[list], WW_EXPECTED, writer->text->str, writer->text->len);
    }
  }
}
