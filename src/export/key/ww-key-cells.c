/* The chapter of the key that goes through the cells. */
#include <glib/gi18n.h>

#include "export/key/ww-key-manuscript-private.h"
#include "model/ww-region-grid.h"
#include "simulate/ww-settlement.h"

/* Appends one of a row of facts. @text may be NULL. */
static void
append_fact (WwParagraph *paragraph, const char *text, WwAnchor link)
{
  if (text == NULL)
    return;
  if (paragraph->text->len > 0)
    ww_paragraph_append (paragraph, WW_EMPHASIS_NONE, WW_SEPARATOR);
  ww_paragraph_append_link (paragraph, WW_EMPHASIS_ASIDE, text, link);
}

static void
append_name (const WwKeyComposer *ctx, WwParagraph *paragraph, WwTableKind table, int id)
{
  append_fact (paragraph, ww_table_name (ctx->map->tables[table], id),
               ww_anchor_of_entity (table, id));
}

/* Appends the rivers or roads of a cell. Those without a name are mentioned only if none has one.
 */
static void
append_ways (const WwKeyComposer *ctx, WwParagraph *paragraph, int number, WwTableKind table)
{
  g_autoptr (GPtrArray) ways =
      ww_key_list_entities (ww_key_reader_get_key (ctx->reader), number, table);
  gboolean any_is_named = FALSE;

  for (guint i = 0, first = 0; i < ways->len; i++) {
    const WwEntity *way = ways->pdata[i];

    if (way->name == NULL || !g_ptr_array_find (ways, way, &first) || first < i)
      continue;

    const char *kind = ww_key_get_kind (ctx->map, table, way);
    g_autofree char *text = strstr (way->name, kind) != NULL
                                ? g_strdup (way->name)
                                : g_strdup_printf ("%s\u00a0(%s)", way->name, kind);

    append_fact (paragraph, text, ww_anchor_of_entity (table, way->id));
    any_is_named = TRUE;
  }
  if (ways->len > 0 && !any_is_named)
    append_fact (paragraph, ww_key_get_kind (ctx->map, table, ways->pdata[0]), WW_NO_ANCHOR);
}

/* What the cell lies in, and what runs through it. */
static void
append_surroundings (const WwKeyComposer *ctx, WwParagraph *paragraph, const WwGridCell *cell,
                     const WwKeyEntry *entry)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);

  append_name (ctx, paragraph, WW_TABLE_NATIONS, entry->land.nation);
  append_name (ctx, paragraph, WW_TABLE_REGIONS,
               ww_map_find_region (ctx->map, cell->centre, WW_NONE));
  for (guint i = 0; i < entry->zones->len; i++)
    append_name (ctx, paragraph, WW_TABLE_SHAPES, ((const WwEntity *) entry->zones->pdata[i])->id);
  if (terrain != NULL) {
    int middle = ww_mesh_find_cell (terrain->mesh, cell->centre);

    append_name (ctx, paragraph, WW_TABLE_FEATURES, terrain->cells.range[middle]);
    append_name (ctx, paragraph, WW_TABLE_FEATURES, terrain->cells.tract[middle]);
    if (ww_cell_terrain_is_water (entry->land.terrain) && !ww_terrain_is_land (terrain, middle))
      append_name (ctx, paragraph, WW_TABLE_FEATURES, terrain->cells.body[middle]);
  }
  append_ways (ctx, paragraph, cell->number, WW_TABLE_RIVERS);
  append_ways (ctx, paragraph, cell->number, WW_TABLE_ROADS);
}

static void
append_table (WwParagraph *paragraph, const WwTableUse *table)
{
  /* Translators: the table to roll on in a cell, such as “Encounters: Forest”. */
  g_autofree char *text = g_strdup_printf (_ ("Encounters:\u00a0%s"), table->title);

  append_fact (paragraph, text, (WwAnchor){ WW_ANCHOR_TABLE, table->number });
}

static const char *
tell_truth (const WwLocation *site)
{
  return site->rumour_is_false ? C_ ("rumour", "False.") : C_ ("rumour", "True.");
}

static void
compose_rumour (const WwKeyComposer *ctx, const WwLocation *site, guint number)
{
  g_autofree char *margin = g_strdup_printf ("%u", number);
  WwParagraph *item = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_ITEM, margin);
  WwGridCell cell;

  ww_paragraph_append (item, WW_EMPHASIS_NONE, site->rumour);
  ww_paragraph_append (item, WW_EMPHASIS_NONE, " ");
  ww_paragraph_append (item, WW_EMPHASIS_LEAD, tell_truth (site));
  ww_paragraph_append (item, WW_EMPHASIS_NONE, " ");
  ww_paragraph_append_link (item, WW_EMPHASIS_ASIDE,
                            ww_key_name_entity (ctx->map, WW_TABLE_LOCATIONS, site),
                            ww_anchor_of_entity (WW_TABLE_LOCATIONS, site->entity.id));
  if (ww_grid_find (ctx->grid, ww_location_point (site), &cell)) {
    ww_paragraph_append (item, WW_EMPHASIS_NONE, ",\u00a0");
    ww_key_append_cell (ctx, item, cell.number);
  }
}

static void
compose_rumours (const WwKeyComposer *ctx, const WwKeyPlace *place)
{
  const WwLocation *location = place->location;

  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_TEXT,
                          location->rumour_is_false ? _ ("False rumour.") : _ ("True rumour."),
                          location->rumour);
  if (place->rumours->len == 0)
    return;
  ww_paragraph_append (ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_CAPTION, NULL),
                       WW_EMPHASIS_LEAD, _ ("Rumours"));
  for (guint i = 0; i < place->rumours->len; i++)
    compose_rumour (ctx, g_array_index (place->rumours, WwRumour, i).site, i + 1);
}

static void
compose_place (const WwKeyComposer *ctx, const WwKeyPlace *place)
{
  const WwLocation *location = place->location;
  const char *kind = ww_key_get_kind (ctx->map, WW_TABLE_LOCATIONS, &location->entity);
  const char *name = location->entity.name != NULL ? location->entity.name : kind;
  WwParagraph *heading = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_PLACE, NULL);

  heading->location = location;
  ww_manuscript_set_anchor (ctx->manuscript, heading,
                            ww_anchor_of_entity (WW_TABLE_LOCATIONS, location->entity.id));
  ww_paragraph_append (heading, WW_EMPHASIS_STRONG, name);
  if (strstr (name, kind) == NULL)
    append_fact (heading, kind, WW_NO_ANCHOR);
  /* An automatic description has the figure already. */
  if (ww_location_is_settlement (location) &&
      (place->description == NULL || location->entity.description != NULL)) {
    int count = ww_location_get_population (ctx->map, location);
    g_autofree char *people = g_strdup_printf (ngettext ("%'d person", "%'d people", count), count);

    append_fact (heading, people, WW_NO_ANCHOR);
  }
  if (!location->known)
    append_fact (heading, C_ ("location", "Undiscovered"), WW_NO_ANCHOR);
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_TEXT, NULL, place->description);
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_TEXT, _ ("Items."), location->items);
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_SECRET, _ ("Secret."),
                          location->entity.secret);
  compose_rumours (ctx, place);
}

static WwParagraph *
begin_entry (const WwKeyComposer *ctx, WwParagraphKind kind, const WwGridCell *cell,
             const WwKeyEntry *entry, const WwTableUse *table)
{
  WwParagraph *heading = ww_manuscript_add (ctx->manuscript, kind, entry->label);

  ww_manuscript_set_anchor (ctx->manuscript, heading, (WwAnchor){ WW_ANCHOR_CELL, cell->number });
  if (ww_cell_land_is_known (entry->land))
    ww_paragraph_append_link (
        heading, WW_EMPHASIS_NONE, ww_choices_label (&ww_cell_terrain_choices, entry->land.terrain),
        table != NULL ? (WwAnchor){ WW_ANCHOR_TABLE, table->number } : WW_NO_ANCHOR);
  return heading;
}

static void
compose_entry (const WwKeyComposer *ctx, const WwGridCell *cell, const WwKeyEntry *entry,
               const WwTableUse *table)
{
  begin_entry (ctx, WW_PARAGRAPH_CELL, cell, entry, table);

  WwParagraph *facts = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_FACTS, NULL);

  append_surroundings (ctx, facts, cell, entry);
  if (table != NULL)
    append_table (facts, table);
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_TEXT, _ ("Note."), entry->note);
  for (guint i = 0; i < entry->places->len; i++)
    compose_place (ctx, &g_array_index (entry->places, WwKeyPlace, i));
}

/* Its table is named only where the terrain does not tell. */
static void
compose_brief (const WwKeyComposer *ctx, const WwGridCell *cell, const WwKeyEntry *entry,
               const WwTableUse *table)
{
  WwParagraph *line = begin_entry (ctx, WW_PARAGRAPH_BRIEF, cell, entry, table);

  append_surroundings (ctx, line, cell, entry);
  if (table != NULL && table->terrains == 0)
    append_table (line, table);
}

static gboolean
is_worth_listing (const WwKeyComposer *ctx, const WwGridCell *cell, const WwKeyEntry *entry)
{
  if (!ww_key_entry_is_empty (entry) || entry->zones->len > 0)
    return TRUE;
  if (ww_cell_land_is_known (entry->land))
    return !ww_cell_terrain_is_water (entry->land.terrain);
  return entry->roads != NULL ||
         ww_table_name (ctx->map->regions, ww_map_find_region (ctx->map, cell->centre, WW_NONE)) !=
             NULL;
}

gboolean
ww_key_compose_cells (WwKeyComposer *ctx, const GArray *numbers, WwJob *job, GError **error)
{
  const WwParagraph *chapter = NULL;
  WwGridCell cell;

  for (guint i = 0; i < numbers->len; i++) {
    g_auto (WwKeyEntry) entry = { 0 };

    if (!ww_job_advance (job, 0, N_ ("Writing"), error))
      return FALSE;
    ww_grid_get_cell (ctx->grid, g_array_index (numbers, int, i), &cell);

    gboolean is_wanted = ww_key_reader_read (ctx->reader, &cell, &entry);
    const WwTableUse *table = ww_key_use_table (ctx, &entry);

    if (!is_wanted || !is_worth_listing (ctx, &cell, &entry))
      continue;
    if (chapter == NULL)
      chapter = ww_key_begin_chapter (ctx, _ ("The Key"));
    if (ww_key_entry_is_empty (&entry))
      compose_brief (ctx, &cell, &entry, table);
    else
      compose_entry (ctx, &cell, &entry, table);
  }
  return TRUE;
}
