#include "analyse/ww-find.h"

#include <glib/gi18n.h>
#include <string.h>

#include "analyse/ww-facts.h"
#include "edit/ww-details.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-shape.h"

#define EXCERPT_LEAD 16   /* characters before the word */
#define EXCERPT_LENGTH 90 /* characters */

typedef struct {
  const char *words;
  GArray *matches;
  WwFindScope scope;
} Finding;

static char *
put_on_one_line (char *text)
{
  return g_strdelimit (text, "\n\r\t", ' ');
}

/* The part of @text around the first word that matches one of @words, or NULL. */
static char *
cut_excerpt (const char *text, const char *words)
{
  g_autofree char *line = text != NULL ? put_on_one_line (g_strdup (text)) : NULL;
  g_auto (GStrv) wanted = g_str_tokenize_and_fold (words, NULL, NULL);

  for (const char *at = line; at != NULL && *at != '\0'; at += strspn (at, " ")) {
    g_autofree char *word = g_strndup (at, strcspn (at, " "));

    for (int i = 0; wanted[i] != NULL; i++) {
      if (!g_str_match_string (wanted[i], word, TRUE))
        continue;

      glong start = MAX (g_utf8_pointer_to_offset (line, at) - EXCERPT_LEAD, 0);
      g_autofree char *part =
          g_utf8_substring (line, start, MIN (start + EXCERPT_LENGTH, g_utf8_strlen (line, -1)));

      return g_strconcat (start > 0 ? "…" : "", part, NULL);
    }
    at += strlen (word);
  }
  return NULL;
}

/* Fills in how @match was found. The words may be spread over its name, its kind and its texts. */
static gboolean
has_words (WwMatch *match, const char *words, const char *description, const char *secret)
{
  match->by_name = *words == '\0' || g_str_match_string (words, match->name, TRUE);
  if (match->by_name)
    return TRUE;

  g_autofree char *all = g_strjoin (" ", match->name, match->kind,
                                    description != NULL ? description : "", secret, NULL);

  if (!g_str_match_string (words, all, TRUE))
    return FALSE;
  match->excerpt = cut_excerpt (description, words);
  if (match->excerpt == NULL)
    match->excerpt = cut_excerpt (secret, words);
  return TRUE;
}

static void
find_entities (const Finding *ctx, const WwMap *map, WwTableKind table, gboolean with_nameless)
{
  g_autofree WwTotals *totals = NULL;

  for (int row = 0; row < ww_table_count (map->tables[table]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[table], row);
    gboolean is_authored = ww_entity_is_authored (table, entity);

    if ((ctx->scope == WW_FIND_AUTHORED && !is_authored) ||
        ((!with_nameless ||
          (table == WW_TABLE_SHAPES && ww_shape_is_structure ((const WwShape *) entity))) &&
         !ww_entity_has_texts (entity)))
      continue;

    WwMatch match = {
      .map = map->info->id,
      .entity = { table, entity->id },
      .name = put_on_one_line (table == WW_TABLE_NOTES && entity->description != NULL
                                   ? g_strdup (entity->description)
                                   : ww_map_describe_entity (map, table, entity->id)),
      .kind = ww_map_get_entity_kind (map, table, entity),
    };
    gboolean found = has_words (&match, ctx->words, entity->description, entity->secret);

    /* Totals take a pass over the whole terrain, so they wait for the first match. */
    if (found && totals == NULL)
      totals = ww_sum_areas (map, table);
    /* What the user wrote about a drowned island must not be lost with it. */
    if (found && (!ww_entity_classes[table].is_natural || is_authored || totals[row].cells > 0)) {
      match.totals = totals[row];
      g_array_append_val (ctx->matches, match);
    } else {
      ww_match_clear (&match);
    }
  }
}

static void
find_map (const Finding *ctx, const WwMap *map)
{
  WwMatch match = { .map = map->info->id,
                    .entity = { WW_N_TABLES, WW_NONE },
                    .name = put_on_one_line (g_strdup (ww_map_get_title (map))),
                    .kind = _ ("Map"),
                    .totals.bounds = WW_RECT_EMPTY };

  if (has_words (&match, ctx->words, map->info->description, map->info->secret))
    g_array_append_val (ctx->matches, match);
  else
    ww_match_clear (&match);
}

static void
find_cell (const Finding *ctx, const WwMap *map)
{
  g_autoptr (WwGrid) grid =
      strpbrk (ctx->words, "0123456789") != NULL ? ww_map_create_grid (map, NULL) : NULL;
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;

  if (grid == NULL || !ww_grid_find_label (grid, ctx->words, &cell))
    return;
  ww_grid_format_label (grid, &cell, label);

  WwMatch match = { .map = map->info->id,
                    .entity = { WW_TABLE_NOTES, WW_NONE },
                    .name = g_strdup (label),
                    .kind = _ ("Grid Cell"),
                    .by_name = TRUE,
                    .totals.bounds = ww_rect_around (ww_grid_get_inner_point (grid, &cell), 0) };

  g_array_append_val (ctx->matches, match);
}

/* A players' copy has no originals, and no checksums, so there a name has to do. */
static int
find_original (const WwMap *map, const WwMap *parent, WwEntityRef ref)
{
  const WwEntity *entity = ww_map_find_entity (map, ref);
  const WwTable *table = parent->tables[ref.table];

  if (entity == NULL)
    return WW_NONE;
  for (int row = 0;
       map->detail->checksum == NULL && entity->name != NULL && row < ww_table_count (table); row++)
    if (g_strcmp0 (((const WwEntity *) ww_table_at (table, row))->name, entity->name) == 0)
      return ww_table_id_at (table, row);
  return entity->original;
}

/* The same text for one thing on every map that shows it; NULL for what is no entity. */
static char *
identify (const WwSnapshot *snapshot, const WwMatch *match)
{
  const WwMap *map = ww_snapshot_find (snapshot, match->map);
  WwEntityRef ref = match->entity;

  if (ref.id == WW_NONE)
    return NULL;
  for (const WwMap *parent; (parent = ww_detail_get_parent (snapshot, map)) != NULL; map = parent) {
    int original = find_original (map, parent, ref);

    if (original == WW_NONE)
      break;
    ref.id = original;
  }
  return g_strdup_printf ("%d %d %d", map->info->id, ref.table, ref.id);
}

/* A thing that several maps show is listed once: on the map @here if it is there, and else on the
 * first. */
static void
drop_repeats (GArray *matches, const WwSnapshot *snapshot, int here)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree guint8 *is_repeat = g_new0 (guint8, matches->len + 1);

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < matches->len; i++) {
      const WwMatch *match = &g_array_index (matches, WwMatch, i);
      char *identity = (match->map == here) == (pass == 0) ? identify (snapshot, match) : NULL;

      is_repeat[i] |= identity != NULL && !g_hash_table_add (seen, identity) && match->map != here;
    }
  }
  for (guint i = matches->len; i > 0; i--)
    if (is_repeat[i - 1])
      g_array_remove_index (matches, i - 1);
}

void
ww_match_clear (WwMatch *match)
{
  g_clear_pointer (&match->name, g_free);
  g_clear_pointer (&match->excerpt, g_free);
}

GArray *
ww_find (const WwSnapshot *snapshot, int here, WwFindScope scope, const char *words)
{
  g_return_val_if_fail (snapshot != NULL && words != NULL, NULL);

  g_autofree char *stripped = g_strstrip (g_strdup (words));
  Finding ctx = { .words = stripped,
                  .scope = scope,
                  .matches = g_array_new (FALSE, FALSE, sizeof (WwMatch)) };

  g_array_set_clear_func (ctx.matches, (GDestroyNotify) ww_match_clear);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (map->info->id == here)
      find_cell (&ctx, map);
    else if (*stripped == '\0')
      continue;
    if (*stripped != '\0' && scope == WW_FIND_ALL && ww_snapshot_count (snapshot) > 1)
      find_map (&ctx, map);
    /* Roads are many, and few have a name. */
    for (WwTableKind each = 0; each < WW_N_TABLES; each++)
      if (scope == (WwFindScope) each ||
          (scope >= WW_FIND_ALL && !ww_entity_classes[each].is_scenery))
        find_entities (&ctx, map, each, scope != WW_FIND_ALL || each != WW_TABLE_ROADS);
  }
  if (*stripped != '\0' && ww_snapshot_count (snapshot) > 1)
    drop_repeats (ctx.matches, snapshot, here);
  return ctx.matches;
}
