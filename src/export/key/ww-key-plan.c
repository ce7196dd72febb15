/* The key of a plan goes through its numbers, and then through whatever else has a text. */
#include <glib/gi18n.h>

#include "export/key/ww-key-manuscript-private.h"
#include "model/ww-plan.h"

static void
add_texts (const WwKeyComposer *ctx, WwParagraph *heading, WwTableKind table,
           const WwEntity *entity)
{
  ww_manuscript_set_anchor (ctx->manuscript, heading, ww_anchor_of_entity (table, entity->id));
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_TEXT, NULL, entity->description);
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_SECRET, _ ("Secret."), entity->secret);
}

static void
compose_numbers (WwKeyComposer *ctx, WwRect area)
{
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (ctx->map);

  for (guint i = 0; i < numbered->len; i++) {
    const WwLocation *location = numbered->pdata[i];
    g_autofree char *number = g_strdup_printf ("%d", location->number);

    if (!ww_rect_contains (area, ww_location_point (location)))
      continue;
    if (ctx->chapters->len == 0)
      ww_key_begin_chapter (ctx, _ ("The Key"));

    WwParagraph *heading = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_CELL, number);

    if (location->entity.name != NULL)
      ww_paragraph_append (heading, WW_EMPHASIS_NONE, location->entity.name);
    add_texts (ctx, heading, WW_TABLE_LOCATIONS, &location->entity);
  }
}

static void
compose_others (WwKeyComposer *ctx, WwTableKind table, guint n_chapters)
{
  for (int row = 0; row < ww_table_count (ctx->map->tables[table]); row++) {
    const WwEntity *entity = ww_table_at (ctx->map->tables[table], row);

    if ((entity->description == NULL && entity->secret == NULL) ||
        (table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->number > 0))
      continue;
    if (ctx->chapters->len == n_chapters)
      ww_key_begin_chapter (ctx, _ ("Other Places"));

    WwParagraph *heading = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_SECTION, NULL);

    ww_paragraph_append (heading, WW_EMPHASIS_NONE,
                         entity->name != NULL ? entity->name
                                              : ww_key_get_kind (ctx->map, table, entity));
    add_texts (ctx, heading, table, entity);
  }
}

void
ww_key_compose_plan (WwKeyComposer *ctx, WwRect area)
{
  compose_numbers (ctx, area);

  guint n_chapters = ctx->chapters->len;

  compose_others (ctx, WW_TABLE_LOCATIONS, n_chapters);
  compose_others (ctx, WW_TABLE_SHAPES, n_chapters);
}
