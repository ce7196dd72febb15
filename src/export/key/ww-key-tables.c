/* The chapter of the key that has the encounter tables. */
#include <glib/gi18n.h>

#include "export/key/ww-key-manuscript-private.h"
#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-subject.h"
#include "generate/tables/ww-dice-table.h"

G_STATIC_ASSERT (WW_N_CELL_TERRAINS <= 64);

void
ww_table_use_free (gpointer data)
{
  WwTableUse *use = data;

  g_free (use->name);
  g_free (use->title);
  g_free (use);
}

static WwTableUse *
ensure_use (WwKeyComposer *ctx, const char *name, const char *title)
{
  for (guint i = 0; i < ctx->tables->len; i++)
    if (g_str_equal (((const WwTableUse *) ctx->tables->pdata[i])->name, name))
      return ctx->tables->pdata[i];

  WwTableUse *use = g_new (WwTableUse, 1);

  *use = (WwTableUse){ .name = g_strdup (name),
                       .title = g_strdup (title),
                       .number = (int) ctx->tables->len };
  g_ptr_array_add (ctx->tables, use);
  return use;
}

const WwTableUse *
ww_key_use_table (WwKeyComposer *ctx, const WwKeyEntry *entry)
{
  if (entry->table == NULL)
    return NULL;

  WwTableUse *use = ensure_use (ctx, entry->table, entry->table_title);
  g_autofree char *of_terrain =
      ww_cell_land_is_known (entry->land)
          ? ww_encounters_find_terrain_table (ww_key_reader_get_tables (ctx->reader),
                                              entry->land.terrain)
          : NULL;

  if (g_strcmp0 (of_terrain, use->name) == 0)
    use->terrains |= WW_BIT (entry->land.terrain);
  return use;
}

/* Lists the terrains that roll on the table, unless its title names them already. */
static void
compose_terrains (const WwKeyComposer *ctx, const WwTableUse *use)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++)
    if (use->terrains & WW_BIT (terrain))
      g_string_append_printf (text, "%s%s", text->len > 0 ? WW_SEPARATOR : "",
                              ww_choices_label (&ww_cell_terrain_choices, terrain));
  if (text->len > 0 && !g_str_equal (text->str, use->title))
    ww_paragraph_append (ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_FACTS, NULL),
                         WW_EMPHASIS_ASIDE, text->str);
}

static void
compose_table (WwKeyComposer *ctx, const WwTableUse *use)
{
  g_autoptr (WwDiceTable) table =
      ww_dice_table_new (ww_key_reader_get_tables (ctx->reader), use->name, ww_get_vague_fact);
  WwParagraph *heading = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_SECTION, table->dice);

  ww_paragraph_append (heading, WW_EMPHASIS_NONE, use->title);
  ww_manuscript_set_anchor (ctx->manuscript, heading, (WwAnchor){ WW_ANCHOR_TABLE, use->number });
  compose_terrains (ctx, use);
  for (guint i = 0; i < table->rows->len; i++) {
    const WwDiceRow *row = &g_array_index (table->rows, WwDiceRow, i);
    g_autofree char *results = ww_dice_row_format_results (row);

    ww_paragraph_append (ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_ROW, results),
                         WW_EMPHASIS_NONE, row->text);
  }
  for (guint i = 0; i < table->calls->len; i++) {
    g_autofree char *title = g_strdup_printf ("[%s]", (const char *) table->calls->pdata[i]);

    ensure_use (ctx, table->calls->pdata[i], title);
  }
}

static int
compare_titles (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const WwTableUse *const *) a)->title, (*(const WwTableUse *const *) b)->title);
}

void
ww_key_compose_tables (WwKeyComposer *ctx)
{
  if (ctx->tables->len == 0)
    return;
  ww_key_begin_chapter (ctx, _ ("Encounters"))->begins_page = TRUE;
  g_ptr_array_sort (ctx->tables, compare_titles);
  /* The tables that these call are added as it goes. */
  for (guint i = 0; i < ctx->tables->len; i++)
    compose_table (ctx, ctx->tables->pdata[i]);
}
