/* A tile map is drawn by the page itself, from the one sheet that all its maps share. */
#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "analyse/ww-tile-facts.h"
#include "export/web/ww-html-private.h"

static void
write_numbers (guint16 *numbers, gsize count, WwJsonWriter *writer)
{
  for (gsize i = 0; i < count; i++)
    numbers[i] = GUINT16_TO_LE (numbers[i]);
  ww_json_write_gzipped (writer, numbers, count * sizeof *numbers);
}

/* By the number of each terrain's square, which the page knows them by. */
static void
write_terrains (const WwMap *map, WwSpriteSheet *sprite_sheet, WwJsonWriter *writer)
{
  const WwTiles *tiles = map->ground.tiles;
  gsize count = (gsize) tiles->columns * tiles->rows;
  g_autofree guint16 *numbers = g_new0 (guint16, count);
  g_autofree guint8 *met = g_new0 (guint8, WW_MAX_TILE_ID + 2);
  WwTileRect all = ww_tiles_get_rect (tiles);

  ww_json_begin_object (ww_json_write_key (writer, "facts"), WW_JSON_LINES);
  WW_FOR_EACH_TILE (tile, all) {
    int id = ww_tiles_get (tiles, tile);
    guint16 number = numbers[ww_tiles_index (tiles, tile)] =
        ww_sprite_sheet_add (sprite_sheet, WW_SPRITE_PLAIN (id));

    if (met[1 + id] || id == WW_NONE)
      continue;

    g_autoptr (GArray) facts = ww_facts_new ();
    g_autofree char *key = g_strdup_printf ("%d", number);

    met[1 + id] = TRUE;
    ww_describe_terrain (facts, map->ground.rules, id);
    /* The first is its name, to which the window adds the game's id. */
    g_free (g_array_index (facts, WwFact, 0).value);
    g_array_index (facts, WwFact, 0).value = ww_rules_name_terrain (map->ground.rules, id);
    ww_html_write_facts (facts, 0, ww_json_write_key (writer, key));
  }
  ww_json_end (writer);
  write_numbers (numbers, count, ww_json_write_key (writer, "terrains"));
}

void
ww_html_write_tiles (const WwMap *map, WwSpriteSheet *sprite_sheet, WwJsonWriter *writer)
{
  g_return_if_fail (map != NULL);

  const WwTiles *tiles = map->ground.tiles;
  g_autofree guint16 *layers = ww_sprite_sheet_add_map (sprite_sheet, map);

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "columns"), tiles->columns);
  ww_json_write_int (ww_json_write_key (writer, "rows"), tiles->rows);
  write_numbers (layers, (gsize) WW_N_SPRITE_LAYERS * tiles->columns * tiles->rows,
                 ww_json_write_key (writer, "coats"));
  write_terrains (map, sprite_sheet, writer);
  ww_json_end (writer);
}
