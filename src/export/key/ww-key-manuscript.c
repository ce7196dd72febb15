/* The order of the key's chapters, and those that are made from its names. */
#include "export/key/ww-key-manuscript-private.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "model/ww-authorship.h"
#include "model/ww-plan.h"
#include "render/paint/ww-lettering.h"

typedef struct {
  int column, number;
} Listed;

WwKeyFlags
ww_export_options_get_key_flags (const WwExportOptions *options)
{
  g_return_val_if_fail (options != NULL, 0);

  return (options->player ? WW_KEY_FOR_PLAYERS : 0) |
         (options->skip_empty ? WW_KEY_SKIPS_EMPTY : 0);
}

WwParagraph *
ww_key_begin_chapter (WwKeyComposer *ctx, const char *title)
{
  WwParagraph *heading = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_CHAPTER, NULL);

  ww_paragraph_append (heading, WW_EMPHASIS_NONE, title);
  ww_manuscript_set_anchor (ctx->manuscript, heading,
                            (WwAnchor){ WW_ANCHOR_CHAPTER, (int) ctx->chapters->len });
  g_ptr_array_add (ctx->chapters, heading);
  return heading;
}

void
ww_key_append_cell (const WwKeyComposer *ctx, WwParagraph *paragraph, int number)
{
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;

  ww_grid_get_cell (ctx->grid, number, &cell);
  ww_grid_format_label (ctx->grid, &cell, label);
  ww_paragraph_append_link (paragraph, WW_EMPHASIS_STRONG, label,
                            (WwAnchor){ WW_ANCHOR_CELL, number });
}

/* A location has its texts under its cell, unless it is only a name on the map. */
static gboolean
is_under_its_cell (const WwKeyName *name)
{
  return name->table == WW_TABLE_LOCATIONS &&
         ((const WwLocation *) name->entity)->kind != WW_LOCATION_LABEL;
}

/* Returns the line under the heading, which says what kind of thing it is. */
static WwParagraph *
compose_heading (WwKeyComposer *ctx, const WwKeyName *name)
{
  WwParagraph *heading = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_SECTION, NULL);
  WwParagraph *facts = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_FACTS, NULL);

  ww_paragraph_append (heading, WW_EMPHASIS_NONE,
                       ww_key_name_entity (ctx->map, name->table, name->entity));
  ww_manuscript_set_anchor (ctx->manuscript, heading,
                            ww_anchor_of_entity (name->table, name->entity->id));
  ww_paragraph_append (facts, WW_EMPHASIS_ASIDE,
                       ww_key_get_kind (ctx->map, name->table, name->entity));
  return facts;
}

static void
compose_texts (WwKeyComposer *ctx, const WwKeyName *name, const char *description)
{
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_TEXT, NULL, description);
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_SECRET, _ ("Secret."),
                          name->entity->secret);
}

static void
compose_land (WwKeyComposer *ctx, const WwKeyName *name)
{
  g_autofree char *description =
      ww_describer_describe (ww_key_reader_get_describer (ctx->reader), name->table, name->entity);

  if (description == NULL && name->entity->secret == NULL)
    return;
  if (ctx->chapters->len == 0)
    ww_key_begin_chapter (ctx, _ ("The Lands"));

  WwParagraph *facts = compose_heading (ctx, name);

  ww_paragraph_append (facts, WW_EMPHASIS_NONE, WW_SEPARATOR);
  ww_key_append_cell (ctx, facts, name->number);
  compose_texts (ctx, name, description);
}

/* All that has a description or a secret, and is in more than one place. */
static void
compose_lands (WwKeyComposer *ctx)
{
  for (WwTableKind table = 0; table < WW_N_TABLES; table++) {
    for (guint i = 0; i < ctx->names->len; i++) {
      const WwKeyName *name = &g_array_index (ctx->names, WwKeyName, i);

      if (name->table == table && !is_under_its_cell (name))
        compose_land (ctx, name);
    }
  }
}

/* A label is only text on the map, unless the user has written about it. */
static gboolean
is_bare_label (const WwKeyName *name)
{
  return name->table == WW_TABLE_LOCATIONS && !is_under_its_cell (name) &&
         name->entity->description == NULL && name->entity->secret == NULL;
}

/* Only what the user wrote. An automatic description would bring in generated names. */
static void
compose_gazetteer (WwKeyComposer *ctx)
{
  for (guint i = 0; i < ctx->names->len; i++) {
    const WwKeyName *name = &g_array_index (ctx->names, WwKeyName, i);

    if (name->entity->name == NULL || is_bare_label (name))
      continue;
    if (ctx->chapters->len == 0)
      ww_key_begin_chapter (ctx, _ ("Gazetteer"));
    compose_heading (ctx, name);
    compose_texts (ctx, name, name->entity->description);
  }
}

static void
compose_index_line (WwKeyComposer *ctx, const WwKeyName *name, const char *letter)
{
  WwParagraph *line = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_INDEX, letter);
  g_autofree char *text = ww_text_for_label (name->entity->name, FALSE);

  line->reference = ww_anchor_of_entity (name->table, name->entity->id);
  if (ww_manuscript_find (ctx->manuscript, line->reference) == NULL)
    line->reference = (WwAnchor){ WW_ANCHOR_CELL, name->number };
  ww_paragraph_append_link (line, WW_EMPHASIS_NONE, text, line->reference);
  ww_paragraph_append (line, WW_EMPHASIS_NONE, ", ");
  ww_paragraph_append (line, WW_EMPHASIS_ASIDE,
                       ww_key_get_kind (ctx->map, name->table, name->entity));
  ww_paragraph_append (line, WW_EMPHASIS_NONE, ", ");
  ww_key_append_cell (ctx, line, name->number);
}

static void
compose_index (WwKeyComposer *ctx)
{
  gunichar last = 0;

  for (guint i = 0; i < ctx->names->len; i++) {
    const WwKeyName *name = &g_array_index (ctx->names, WwKeyName, i);
    gunichar initial = g_unichar_toupper (g_utf8_get_char (name->sort_key));
    char letter[8] = { 0 };

    if (initial == 0)
      continue;
    if (last == 0)
      ww_key_begin_chapter (ctx, _ ("Index"));
    g_unichar_to_utf8 (initial, letter);
    compose_index_line (ctx, name, initial != last ? letter : NULL);
    last = initial;
  }
}

static void
compose_contents (WwKeyComposer *ctx, guint position)
{
  guint first = ctx->manuscript->paragraphs->len;

  for (guint i = 0; ctx->chapters->len > 1 && i < ctx->chapters->len; i++) {
    const WwParagraph *chapter = ctx->chapters->pdata[i];
    WwParagraph *line = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_CONTENTS, NULL);

    ww_paragraph_append_link (line, WW_EMPHASIS_NONE, chapter->text->str, chapter->anchor);
    line->reference = chapter->anchor;
  }
  ww_manuscript_move_tail (ctx->manuscript, first, position);
}

/* A map with only the user's own names and no grid is a book's, and has no cells to go through. */
static gboolean
is_gazetteer (const WwMap *map)
{
  return ww_view_shows (map->view, WW_LAYER_OWN_NAMES) && ww_map_get_terrain (map) != NULL &&
         !ww_map_has_key (map);
}

static char *
dup_subtitle (const WwMap *map, gboolean for_players)
{
  if (is_gazetteer (map))
    return g_strdup (_ ("The names on the map"));
  if (ww_map_is_plan (map))
    return g_strdup (for_players ? _ ("The players’ key") : _ ("The game master’s key"));

  g_autofree char *size =
      ww_units_format (map->view->units, WW_QUANTITY_DISTANCE, map->grid->size * map->info->scale);

  return g_strdup_printf (for_players ? _ ("The players’ key, in cells of %s")
                                      : _ ("The game master’s key, in cells of %s"),
                          size);
}

static WwManuscript *
begin_manuscript (const WwMap *map, WwKeyFlags flags)
{
  g_autofree char *title =
      ww_text_for_label (map->info->name != NULL ? map->info->name : _ ("Key to the Map"), FALSE);
  g_autofree char *subtitle = dup_subtitle (map, (flags & WW_KEY_FOR_PLAYERS) != 0);
  WwManuscript *manuscript = ww_manuscript_new (title, subtitle);

  ww_manuscript_add_text (manuscript, WW_PARAGRAPH_TEXT, NULL, map->info->description);
  ww_manuscript_add_text (manuscript, WW_PARAGRAPH_SECRET, _ ("Secret."), map->info->secret);
  return manuscript;
}

static void
gather_cell (const WwGridCell *cell, gpointer cells)
{
  if (cell->number != 0)
    g_array_append_vals (cells, &(Listed){ cell->column, cell->number }, 1);
}

static int
compare_columns (gconstpointer a, gconstpointer b)
{
  return ((const Listed *) a)->column - ((const Listed *) b)->column;
}

/* In the order in which one looks them up: all labels but sequential ones begin with the column. */
static GArray *
list_numbers (const WwGrid *grid, WwRect area)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Listed));
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (int));

  ww_grid_visit (grid, area, gather_cell, cells);
  if (ww_grid_get_plan (grid)->numbering > WW_NUMBERS_SEQUENTIAL)
    g_array_sort (cells, compare_columns);
  for (guint i = 0; i < cells->len; i++)
    g_array_append_val (numbers, g_array_index (cells, Listed, i).number);
  return numbers;
}

static GArray *
list_names (const WwKey *key, const GArray *numbers)
{
  g_autofree guint8 *chosen = g_new0 (guint8, ww_grid_count (ww_key_get_grid (key)) + 1);

  for (guint i = 0; i < numbers->len; i++)
    chosen[g_array_index (numbers, int, i)] = TRUE;

  GArray *names = ww_key_list_names (key, chosen);

  for (guint i = names->len;
       ww_view_shows (ww_key_get_map (key)->view, WW_LAYER_OWN_NAMES) && i-- > 0;)
    if (!ww_entity_is_authored (g_array_index (names, WwKeyName, i).table,
                                g_array_index (names, WwKeyName, i).entity))
      g_array_remove_index (names, i);
  return names;
}

static WwManuscript *
compose_for_plan (const WwMap *map, WwRect area, WwKeyFlags flags)
{
  g_autoptr (GPtrArray) chapters = g_ptr_array_new ();
  WwKeyComposer ctx = { .map = map,
                        .manuscript = begin_manuscript (map, flags),
                        .chapters = chapters };

  ww_key_compose_plan (&ctx, area);
  return ctx.manuscript;
}

WwManuscript *
ww_key_compose (const WwMap *map, WwLinework *linework, WwRect area, WwKeyFlags flags, WwJob *job,
                GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (ww_map_is_plan (map))
    return compose_for_plan (map, area, flags);

  g_autoptr (WwKeyReader) reader = ww_key_reader_new (map, linework, flags, error);

  if (reader == NULL)
    return NULL;

  const WwKey *key = ww_key_reader_get_key (reader);
  g_autoptr (WwManuscript) manuscript = begin_manuscript (map, flags);
  g_autoptr (GArray) numbers = list_numbers (ww_key_get_grid (key), area);
  g_autoptr (GArray) names = list_names (key, numbers);
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (ww_table_use_free);
  g_autoptr (GPtrArray) chapters = g_ptr_array_new ();
  guint preface_length = manuscript->paragraphs->len;
  WwKeyComposer ctx = { .map = map,
                        .grid = ww_key_get_grid (key),
                        .reader = reader,
                        .manuscript = manuscript,
                        .names = names,
                        .tables = tables,
                        .chapters = chapters };

  if (is_gazetteer (map)) {
    manuscript->is_for_book = TRUE;
    compose_gazetteer (&ctx);
    return g_steal_pointer (&manuscript);
  }
  compose_lands (&ctx);
  if (!ww_key_compose_cells (&ctx, numbers, job, error))
    return NULL;
  ww_key_compose_tables (&ctx);
  compose_index (&ctx);
  compose_contents (&ctx, preface_length);
  return g_steal_pointer (&manuscript);
}
