/* The sources are read again, which says what each record meant. A member is written anew only
 * where the map now says something else, so loose spellings, "12" for 12 and the like all stay. */
#include <glib/gi18n.h>

#include "edit/ww-realms.h"
#include "formats/json/ww-json-patch.h"
#include "formats/realm/ww-realm-complete.h"
#include "formats/realm/ww-realm-items.h"
#include "formats/realm/ww-realm-private.h"
#include "formats/realm/ww-realm-properties.h"
#include "model/ww-region-grid.h"

#define PRECISION 1e6 /* parts of a unit, in the numbers that are written */

/* The toolkit's validator refuses a location that lacks one of these. */
static const struct {
  const char *key, *value;
} required_members[] = { { "complexityType", "complex" }, { "detailType", "basic" } };

typedef struct {
  WwRealmFiles files;
  GPtrArray *keys[WW_N_SOURCES];
  WwRealmItems then, now;
  double region_size;
  gboolean has_properties; /* If not, only the sources have them, and they stay as they are. */
  WwJob *job;
} Writing;

static void
replace_text (WwJsonPatch *patch, const char *key, const char *text)
{
  ww_json_write_text (ww_json_patch_replace (patch, key), text != NULL ? text : "");
}

static void
replace_number (WwJsonPatch *patch, const char *key, double value)
{
  ww_json_write_double (ww_json_patch_replace (patch, key), ww_round_to (value, PRECISION) + 0.);
}

static gboolean
differs (double a, double b)
{
  return ww_round_to (a, PRECISION) != ww_round_to (b, PRECISION);
}

static gboolean
has_same_parent (const Writing *ctx, WwSource kind, const WwRealmItem *now, const WwRealmItem *then)
{
  if (now->parent == NULL || then->parent == NULL)
    return now->parent == then->parent;
  return now->parent->source == then->parent->source &&
         ww_realm_item_keeps_key (now->parent, kind - 1, &ctx->then);
}

/* Replaces the members that differ from @then, which is NULL for a new record. */
static void
patch_item (const Writing *ctx, WwSource kind, const WwRealmItem *now, const WwRealmItem *then,
            const char *description_key, WwJsonPatch *patch)
{
  if (then == NULL || !g_str_equal (now->name, then->name))
    replace_text (patch, "name", now->name);
  if (then == NULL || g_strcmp0 (now->description, then->description) != 0)
    replace_text (patch, description_key, now->description);
  if (now->placed && (then == NULL || !then->placed || differs (now->x, then->x)))
    replace_number (patch, "x", now->x);
  if (now->placed && (then == NULL || !then->placed || differs (now->y, then->y)))
    replace_number (patch, "y", now->y);
  if (kind == WW_SOURCE_LOCATIONS && (then == NULL || differs (now->radius, then->radius)))
    replace_number (patch, "radius", now->radius);
  if (kind != WW_SOURCE_REALMS && (then == NULL || !has_same_parent (ctx, kind, now, then)))
    replace_text (patch, kind == WW_SOURCE_REGIONS ? "realm" : "region",
                  now->parent != NULL ? now->parent->key : NULL);
  if (g_strcmp0 (now->secret, then != NULL ? then->secret : NULL) != 0)
    replace_text (patch, "hiddenInfo", now->secret);
  if (then == NULL || now->known != then->known)
    ww_json_write_bool (ww_json_patch_replace (patch, "known"), now->known);
}

static WwRegionCircle
get_circle (const WwRealmItem *location)
{
  return (WwRegionCircle){ { ww_round_to (location->x, PRECISION),
                             ww_round_to (location->y, PRECISION) },
                           ww_round_to (location->radius, PRECISION) };
}

/* Whether we have placed or sized the location @now, and so answer for its being valid. Any other
 * stays as its author left it, with whatever faults it has. */
static gboolean
is_our_work (const WwRealmItem *now, const WwRealmItem *then)
{
  if (then == NULL || !now->is_original || differs (now->x, then->x) || differs (now->y, then->y) ||
      differs (now->radius, then->radius))
    return TRUE;
  if (now->parent == NULL || then->parent == NULL)
    return now->parent != then->parent;
  return !now->parent->is_original || now->parent->source != then->parent->source;
}

static void
fit_into_region (WwRealmItem *location, double region_size)
{
  WwRegionCircle circle = ww_region_circle_shrink (get_circle (location), region_size);

  location->x = circle.centre.x;
  location->y = circle.centre.y;
  location->radius = circle.radius;
}

static void
add_required_members (WwJsonPatch *patch)
{
  for (gsize i = 0; i < G_N_ELEMENTS (required_members); i++)
    if (!ww_json_is_text (WW_AT (ww_json_patch_get_old (patch), required_members[i].key)))
      replace_text (patch, required_members[i].key, required_members[i].value);
}

static void
write_item (const Writing *ctx, WwSource kind, const WwRealmItem *item, WwJsonWriter *writer)
{
  const WwRealmItem *then =
      item->source != WW_NONE ? ctx->then.by_source[kind][item->source] : NULL;
  WwJson record = then != NULL ? ww_json_member (&ctx->files.collections[kind],
                                                 ctx->keys[kind]->pdata[item->source])
                               : (WwJson){ 0 };
  const char *description_key = ww_realm_get_description_key (&record);
  gboolean must_be_valid = kind == WW_SOURCE_LOCATIONS && is_our_work (item, then);
  g_autoptr (WwJsonFile) edited = NULL;
  WwRealmItem now = *item;

  if (g_strcmp0 (now.properties, then != NULL ? then->properties : NULL) != 0 &&
      (now.properties != NULL || ctx->has_properties))
    edited = ww_realm_replace_properties (kind, &record, now.properties, now.name, ctx->job);
  if (edited != NULL)
    record = ww_json_file_get_root (edited);

  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&record);

  if (must_be_valid)
    fit_into_region (&now, ctx->region_size);
  patch_item (ctx, kind, &now, then, description_key, patch);
  if (must_be_valid)
    add_required_members (patch);
  ww_json_patch_finish (patch, ww_json_write_key (writer, now.key), WW_JSON_LINES);
}

static void
write_collection (const Writing *ctx, WwSource kind, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  for (guint i = 0; i < ctx->keys[kind]->len; i++) {
    const char *key = ctx->keys[kind]->pdata[i];

    if (ctx->then.by_source[kind][i] == NULL)
      ww_json_copy (WW_AT (&ctx->files.collections[kind], key), ww_json_write_key (writer, key),
                    WW_JSON_LINES);
    else if (ctx->now.by_source[kind][i] != NULL)
      write_item (ctx, kind, ctx->now.by_source[kind][i], writer);
  }
  for (guint i = 0; i < ctx->now.items[kind]->len; i++)
    if (!((const WwRealmItem *) ctx->now.items[kind]->pdata[i])->is_original)
      write_item (ctx, kind, ctx->now.items[kind]->pdata[i], writer);
  ww_json_end (writer);
}

static void
write_location_settings (const Writing *ctx, WwJsonWriter *writer)
{
  WwJson old = ww_json_member (ww_realm_files_get_settings (&ctx->files), "locationSettings");
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&old);

  replace_number (patch, "regionSize", ctx->region_size);
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
}

static WwSource
find_kind (const char *key)
{
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++)
    if (g_str_equal (key, ww_source_names[kind]))
      return kind;
  return WW_SOURCE_SETTINGS;
}

/* Writes the members of @root that are not in @written yet. A collection is written only if its bit
 * is in @kinds, and any other member only if the bit of the settings is. */
static void
write_members (const Writing *ctx, const WwJson *root, guint kinds, GHashTable *written,
               WwJsonWriter *writer)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (root);

  for (guint i = 0; i < keys->len; i++) {
    const char *key = keys->pdata[i];
    WwSource kind = find_kind (key);

    if (!(kinds & 1u << kind) || !g_hash_table_add (written, (gpointer) key))
      continue;
    ww_json_write_key (writer, key);
    if (kind != WW_SOURCE_SETTINGS &&
        (ww_json_exists (WW_AT (root, key)) || ctx->now.items[kind]->len > 0))
      write_collection (ctx, kind, writer);
    else if (root == ww_realm_files_get_settings (&ctx->files) &&
             g_str_equal (key, "locationSettings") &&
             ctx->region_size != ww_realm_files_get_region_size (&ctx->files))
      write_location_settings (ctx, writer);
    else
      ww_json_copy (WW_AT (root, key), writer, WW_JSON_LINES);
  }
}

static gboolean
has_outer_key (const Writing *ctx, WwSource kind)
{
  return ctx->files.collections[kind].parent == &ctx->files.roots[kind];
}

static void
write_object (const Writing *ctx, WwSource file, WwJsonWriter *writer)
{
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean is_config = file == WW_SOURCE_CONFIG,
           was_config = ctx->files.roots[WW_SOURCE_CONFIG].node != NULL;

  ww_json_begin_object (writer, WW_JSON_LINES);
  if (file <= WW_SOURCE_SETTINGS)
    write_members (ctx, ww_realm_files_get_settings (&ctx->files),
                   is_config ? G_MAXUINT : 1u << WW_SOURCE_SETTINGS, written, writer);
  if (file <= WW_SOURCE_SETTINGS && !g_hash_table_contains (written, "locationSettings") &&
      (ctx->region_size != WW_USUAL_REGION_SIZE ||
       ww_realm_files_get_settings (&ctx->files)->node == NULL))
    write_location_settings (ctx, ww_json_write_key (writer, "locationSettings"));
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++) {
    if (!is_config && kind != file)
      continue;
    if (has_outer_key (ctx, kind))
      write_members (ctx, &ctx->files.roots[kind], 1u << WW_SOURCE_SETTINGS | 1u << kind, written,
                     writer);
    if (!g_hash_table_contains (written, ww_source_names[kind]) &&
        (!is_config || !was_config || ctx->now.items[kind]->len > 0))
      write_collection (ctx, kind, ww_json_write_key (writer, ww_source_names[kind]));
  }
  ww_json_end (writer);
}

static char *
write_file (const Writing *ctx, WwSource file)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  if (file >= WW_SOURCE_REALMS && ctx->files.roots[file].node != NULL && !has_outer_key (ctx, file))
    write_collection (ctx, file, writer);
  else
    write_object (ctx, file, writer);
  return g_strconcat (writer->text->str, "\n", NULL);
}

static void
warn_if_found (const Writing *ctx, const char *key, const char *escaped, const char *where,
               const WwJson *json)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_copy (json, writer, WW_JSON_INLINE);
  if (strstr (writer->text->str, escaped) != NULL)
    ww_job_warn (ctx->job, key, _ ("its old name still appears in “%s”"), where);
}

/* Characters and quests refer to places by key, and are not ours to change. */
static void
warn_of_old_name (const Writing *ctx, const char *key, GHashTable *neighbors)
{
  const WwJson *settings = ww_realm_files_get_settings (&ctx->files);
  g_autoptr (GPtrArray) members = ww_json_list_keys (settings);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  GHashTableIter iter;
  gpointer name, text;

  ww_json_write_text (writer, key);

  g_autofree char *escaped = g_strndup (writer->text->str + 1, writer->text->len - 2);

  for (guint i = 0; i < members->len; i++)
    if (find_kind (members->pdata[i]) == WW_SOURCE_SETTINGS)
      warn_if_found (ctx, key, escaped, members->pdata[i], WW_AT (settings, members->pdata[i]));
  if (neighbors == NULL)
    return;
  g_hash_table_iter_init (&iter, neighbors);
  while (g_hash_table_iter_next (&iter, &name, &text))
    if (strstr (text, escaped) != NULL)
      ww_job_warn (ctx->job, key, _ ("its old name still appears in “%s”"), (const char *) name);
}

static void
writing_clear (Writing *ctx)
{
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++)
    g_clear_pointer (&ctx->keys[kind], g_ptr_array_unref);
  ww_realm_items_clear (&ctx->then);
  ww_realm_items_clear (&ctx->now);
  ww_realm_files_clear (&ctx->files);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writing, writing_clear)

/* A document of an earlier version goes by its sources, if it has any. */
static double
choose_region_size (const Writing *ctx, const WwSnapshot *snapshot)
{
  double size = ww_snapshot_get_region_size (snapshot);

  if (size > 0 && (ctx->has_properties || ww_realm_files_get_settings (&ctx->files)->node == NULL))
    return size;
  return ww_realm_files_get_region_size (&ctx->files);
}

gboolean
ww_realm_write (const WwSnapshot *snapshot, gboolean as_folder, GHashTable *neighbors,
                char *texts[WW_N_SOURCES], WwJob *warnings, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, FALSE);

  g_auto (Writing) ctx = { .job = warnings };
  g_autoptr (WwSnapshot) original = ww_realm_files_parse (&ctx.files, snapshot->sources, error)
                                        ? ww_realm_files_read (&ctx.files, NULL, error)
                                        : NULL;

  if (original == NULL)
    return FALSE;
  ctx.has_properties = ww_realm_is_complete (snapshot);
  ctx.region_size = choose_region_size (&ctx, snapshot);
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++)
    ctx.keys[kind] = ww_json_list_keys (&ctx.files.collections[kind]);
  ww_realm_items_init (&ctx.then, original, ww_realm_files_get_region_size (&ctx.files), ctx.keys,
                       NULL, NULL);
  ww_realm_items_init (&ctx.now, snapshot, ctx.region_size, ctx.keys, &ctx.then, warnings);
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++) {
    for (guint i = 0; i < ctx.keys[kind]->len; i++)
      if (ctx.then.by_source[kind][i] != NULL &&
          (ctx.now.by_source[kind][i] == NULL ||
           !g_str_equal (ctx.now.by_source[kind][i]->key, ctx.keys[kind]->pdata[i])))
        warn_of_old_name (&ctx, ctx.keys[kind]->pdata[i], neighbors);
  }
  for (WwSource file = 0; file < WW_N_SOURCES; file++)
    if ((file != WW_SOURCE_CONFIG) == as_folder)
      texts[file] = write_file (&ctx, file);
  return TRUE;
}
