/* The order in which a file's lists are read, and the notes on what is in them. */
#include "formats/azgaar/ww-azgaar-people.h"

#include "formats/common/ww-html-text.h"

void
ww_add_paragraph (char **text, const char *paragraph)
{
  g_autofree char *old = *text;

  if (paragraph == NULL || paragraph[0] == '\0')
    *text = g_steal_pointer (&old);
  else if (old == NULL)
    *text = g_strdup (paragraph);
  else
    *text = g_strconcat (old, "\n\n", paragraph, NULL);
}

void
ww_peopling_take_note (const WwPeopling *ctx, WwEntity *entity, const WwJson *entry,
                       const char *prefix, int number)
{
  const char *traced = ww_azgaar_get_text (entry, "noteId"),
             *html = ww_azgaar_get_text (entry, "note");
  g_autofree char *id =
      traced != NULL ? g_strdup (traced) : g_strdup_printf ("%s%d", prefix, number);
  int index = GPOINTER_TO_INT (g_hash_table_lookup (ctx->notes, id)) - 1;

  if (index >= 0) {
    WwJson note = ww_json_element (&ctx->source->notes, index);

    g_hash_table_remove (ctx->notes, id);
    html = ww_azgaar_get_text (&note, "legend");
    if (entity->name == NULL)
      ww_set_text (&entity->name, ww_azgaar_get_text (&note, "name"));
  }

  g_autofree char *text = html != NULL ? ww_html_to_text (html) : NULL;

  ww_add_paragraph (&entity->description, text);
}

/* Notes on things that are not carried over go to the map's description, but for the regiments'. */
static void
keep_other_notes (const WwPeopling *ctx, int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++) {
    WwJson note = ww_json_element (&ctx->source->notes, i);
    const char *id = ww_azgaar_get_text (&note, "id"), *name = ww_azgaar_get_text (&note, "name");

    if (id != NULL && g_hash_table_contains (ctx->notes, id) &&
        !g_str_has_prefix (id, "regiment")) {
      g_autofree char *legend = ww_html_to_text (ww_azgaar_get_text (&note, "legend"));

      g_string_append_printf (text, "%s\n%s\n\n", name != NULL ? name : id, legend);
    }
  }
  ww_add_paragraph (&((WwMapInfo *) ww_map_edit_part (ctx->map, WW_PART_INFO))->description,
                    g_strchomp (text->str));
}

void
ww_peopling_add_people (const WwPeopling *ctx, int cell, double people)
{
  int *population = ww_map_edit_column (ctx->map, WW_COLUMN_POPULATION);

  population[cell] = (int) MIN (population[cell] + rint (people), G_MAXINT);
}

/* The lakes and islands themselves have been found from the cells. A note on one that was not found
 * goes to the map's description. */
static void
read_feature (const WwPeopling *ctx, const WwJson *json, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  const char *name = ww_azgaar_get_text (json, "name");
  int cell = ww_json_int (WW_AT (json, "firstCell"), WW_OPTIONAL, 0,
                          (int) ctx->source->pack->len - 1, WW_NONE);

  if (name == NULL && ww_azgaar_get_text (json, "note") == NULL)
    return;
  if (cell == WW_NONE || terrain->cells.body[cell] == WW_NONE) {
    g_autofree char *note = ww_html_to_text (ww_azgaar_get_text (json, "note"));

    ww_add_paragraph (&((WwMapInfo *) ww_map_edit_part (ctx->map, WW_PART_INFO))->description,
                      note);
    return;
  }

  WwEntity *feature = ww_map_edit_entity (ctx->map, WW_TABLE_FEATURES, terrain->cells.body[cell]);

  ww_set_text (&feature->name, name);
  ww_peopling_take_note (ctx, feature, json, "lake_", id);
}

static void
read_river (const WwPeopling *ctx, const WwJson *json, int index)
{
  int id = ww_json_int (WW_AT (json, "i"), WW_OPTIONAL, 0, WW_MAX_ID, WW_NONE);

  if (ww_table_find (ctx->map->rivers, id) != NULL)
    ww_peopling_take_note (ctx, ww_map_edit_entity (ctx->map, WW_TABLE_RIVERS, id), json, "river",
                           id);
}

void
ww_peopling_read_list (const WwPeopling *ctx, const char *key, int first, WwEntryFunc read)
{
  WwJson list = ww_json_member (&ctx->source->lists, key);
  int count = ww_json_array (&list, WW_OPTIONAL, WW_MAX_ENTITIES);

  for (int i = first; i < count && !ww_json_has_failed (&list); i++) {
    WwJson entry = ww_azgaar_entry (&list, i);

    if (ww_json_exists (&entry))
      read (ctx, &entry, i);
  }
}

void
ww_azgaar_add_people (const WwAzgaar *source, WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (GHashTable) notes = g_hash_table_new (g_str_hash, g_str_equal);
  WwPeopling ctx = { .source = source,
                     .map = map,
                     .notes = notes,
                     .rural_rate = ww_azgaar_get_setting (source, "populationRate", 1e9, 1000),
                     .urban_rate = 0 };
  int n_notes = ww_json_array (&source->notes, WW_OPTIONAL, G_MAXINT);

  ctx.urban_rate = ctx.rural_rate * ww_azgaar_get_setting (source, "urbanization", 1e3, 1);
  for (int i = 0; i < n_notes; i++)
    if (ww_azgaar_get_text (WW_NTH (&source->notes, i), "id") != NULL)
      g_hash_table_insert (notes, (char *) ww_azgaar_get_text (WW_NTH (&source->notes, i), "id"),
                           GINT_TO_POINTER (i + 1));
  for (int cell = 0; cell < (int) source->pack->len; cell++)
    ww_peopling_add_people (
        &ctx, cell,
        ctx.rural_rate *
            g_array_index (source->pack, WwAzgaarCell, cell).values[WW_AZGAAR_POPULATION]);

  ww_peopling_read_list (&ctx, "burgs", 1, ww_azgaar_read_burg);
  ww_azgaar_read_areas (&ctx);
  ww_peopling_read_list (&ctx, "features", 1, read_feature);
  ww_peopling_read_list (&ctx, "markers", 0, ww_azgaar_read_marker);
  ww_peopling_read_list (&ctx, "labels", 0, ww_azgaar_read_label);
  ww_peopling_read_list (&ctx, "routes", 0, ww_azgaar_read_route);
  ww_peopling_read_list (&ctx, "zones", 0, ww_azgaar_read_zone);
  ww_peopling_read_list (&ctx, "rivers", 0, read_river);
  keep_other_notes (&ctx, n_notes);
  if (ww_table_count (map->shapes) > 0)
    ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_SHAPES, source->shows_zones);
}
