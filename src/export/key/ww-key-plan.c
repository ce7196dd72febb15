/* The key of a plan goes through its numbers, and then through whatever else has a text. */
#include <glib/gi18n.h>

#include "export/key/ww-door-notes.h"
#include "export/key/ww-key-manuscript-private.h"
#include "model/ww-plan.h"

static void
add_texts (const WwKeyComposer *ctx, const WwEntity *entity)
{
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_TEXT, NULL, entity->description);
  ww_manuscript_add_text (ctx->manuscript, WW_PARAGRAPH_SECRET, _ ("Secret."), entity->secret);
}

static void
compose_doors (const WwKeyComposer *ctx, const GArray *doors, const WwLocation *room)
{
  for (guint i = 0; i < doors->len; i++) {
    const WwDoorNote *note = &g_array_index (doors, WwDoorNote, i);

    if (note->room != room)
      continue;
    ww_paragraph_append (ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_CAPTION, NULL),
                         WW_EMPHASIS_LEAD, note->title);
    add_texts (ctx, note->door);
  }
}

static void
compose_numbers (WwKeyComposer *ctx, const GArray *doors, WwRect area)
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
    ww_manuscript_set_anchor (ctx->manuscript, heading,
                              ww_anchor_of_entity (WW_TABLE_LOCATIONS, location->entity.id));
    add_texts (ctx, &location->entity);
    compose_doors (ctx, doors, location);
  }
}

static gboolean
is_under_a_number (const GArray *doors, WwTableKind table, const WwEntity *entity)
{
  for (guint i = 0; i < doors->len; i++)
    if (g_array_index (doors, WwDoorNote, i).door == entity)
      return TRUE;
  return table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->number > 0;
}

static void
compose_others (WwKeyComposer *ctx, const GArray *doors, WwTableKind table, guint n_chapters)
{
  for (int row = 0; row < ww_table_count (ctx->map->tables[table]); row++) {
    const WwEntity *entity = ww_table_at (ctx->map->tables[table], row);

    if ((entity->description == NULL && entity->secret == NULL) ||
        is_under_a_number (doors, table, entity))
      continue;
    if (ctx->chapters->len == n_chapters)
      ww_key_begin_chapter (ctx, _ ("Other Places"));

    WwParagraph *heading = ww_manuscript_add (ctx->manuscript, WW_PARAGRAPH_SECTION, NULL);

    ww_paragraph_append (heading, WW_EMPHASIS_NONE,
                         entity->name != NULL ? entity->name
                                              : ww_key_get_kind (ctx->map, table, entity));
    ww_manuscript_set_anchor (ctx->manuscript, heading, ww_anchor_of_entity (table, entity->id));
    add_texts (ctx, entity);
  }
}

void
ww_key_compose_plan (WwKeyComposer *ctx, WwRect area)
{
  g_autoptr (GArray) doors = ww_map_list_door_notes (ctx->map);

  compose_numbers (ctx, doors, area);

  guint n_chapters = ctx->chapters->len;

  compose_others (ctx, doors, WW_TABLE_LOCATIONS, n_chapters);
  compose_others (ctx, doors, WW_TABLE_SHAPES, n_chapters);
  compose_others (ctx, doors, WW_TABLE_STAMPS, n_chapters);
  compose_others (ctx, doors, WW_TABLE_NOTES, n_chapters);
}
