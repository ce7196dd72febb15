#include "app/sidebar/ww-game-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "model/ww-levels.h"

struct _WwGamePage {
  WwPage parent_instance;

  WwRecordForm *size, *tile_map, *profile;
  GtkWidget *remove_profile, *remove_sheet, *game;
  GtkButton *add_level;
  GtkDropDown *profiles;
  GtkStringList *prefixes;

  WwTile shown_size;
  int shown_map;
  gboolean listing;
};

G_DEFINE_FINAL_TYPE (WwGamePage, ww_game_page, WW_TYPE_PAGE)

static WwSession *
get_session (WwGamePage *self)
{
  return ww_page_get_session (WW_PAGE (self));
}

/* NULL if the map has no tiles. */
static WwRules *
copy_rules (WwGamePage *self)
{
  const WwMap *map = ww_session_get_map (get_session (self));

  return ww_map_get_tiles (map) != NULL ? ww_rules_copy (map->ground.rules) : NULL;
}

/* A size that is being typed is left alone. */
static void
show_size (WwGamePage *self, const WwTiles *tiles)
{
  g_autoptr (WwTilePlan) plan = ww_record_new (&ww_tile_plan_schema);

  if (ww_tile_equal (self->shown_size, (WwTile){ tiles->columns, tiles->rows }))
    return;
  self->shown_size.x = plan->columns = tiles->columns;
  self->shown_size.y = plan->rows = tiles->rows;
  ww_record_form_show (self->size, plan, "columns rows");
}

static void
show_profiles (WwGamePage *self, const WwTable *profiles)
{
  guint count = ww_table_count (profiles),
        listed = g_list_model_get_n_items (G_LIST_MODEL (self->prefixes));
  guint row = listed > 0 ? MIN (gtk_drop_down_get_selected (self->profiles), count - 1)
                         : MIN (1, count - 1);
  g_autofree const char **names = g_new0 (const char *, count + 1);
  gboolean same = listed == count;

  for (guint i = 0; i < count; i++) {
    const char *prefix = ((const WwEntity *) ww_table_at (profiles, (int) i))->name;

    if (i == 0)
      names[i] = _ ("Any Other");
    else if (prefix != NULL)
      names[i] = prefix;
    else
      names[i] = _ ("Untitled");
    same = same && g_str_equal (names[i], gtk_string_list_get_string (self->prefixes, i));
  }
  self->listing = TRUE;
  if (!same)
    gtk_string_list_splice (self->prefixes, 0, listed, names);
  gtk_drop_down_set_selected (self->profiles, row);
  self->listing = FALSE;
  ww_record_form_show (self->profile, ww_table_at (profiles, (int) row),
                       "name music tint " WW_WEATHER_KEYS);
  ww_record_form_narrow (self->profile, row > 0 ? "name music tint " WW_WEATHER_KEYS
                                                : "music tint " WW_WEATHER_KEYS);
  gtk_widget_set_sensitive (self->remove_profile, row > 0);
}

/* The id and the traps of a city or dungeon are those of its first level. */
static void
show_interior (WwGamePage *self, const WwMap *map)
{
  g_autoptr (WwLevels) levels = ww_levels_new (ww_session_get_snapshot (get_session (self)));
  const WwMap *first = ww_levels_get_first (levels, map->info->id);
  gboolean is_city = map->tile_map->role == WW_ROLE_CITY;

  gtk_widget_set_visible (GTK_WIDGET (self->tile_map), first != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->add_level), first != NULL);
  if (first == NULL)
    return;
  self->shown_map = first->info->id;
  gtk_button_set_label (self->add_level, is_city ? _ ("Add District") : _ ("Stairs Down"));
  ww_record_form_show (self->tile_map, first->tile_map,
                       is_city ? "key" : "key traps main_trap traps_per_floor trap_difficulty");
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwGamePage *self = WW_GAME_PAGE (page);

  if (ww_map_get_tiles (map) == NULL)
    return;
  show_size (self, map->ground.tiles);
  show_profiles (self, map->ground.rules->profiles);
  show_interior (self, map);
  gtk_widget_set_visible (self->game, ww_map_get_tiled (map) == NULL);
  gtk_widget_set_sensitive (self->remove_sheet, map->ground.rules->image != NULL);
}

static WwMap *
resize_map (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const WwTilePlan *plan = data;
  WwMap *resized = ww_map_copy (map);

  if (ww_map_get_tiles (map) != NULL) {
    ww_warn_of_crop (map, plan->columns, plan->rows, job);
    ww_edit_resize_tiles (resized, plan->columns, plan->rows);
  }
  return resized;
}

static void
resize (WwGamePage *self)
{
  ww_record_form_flush (self->size);
  ww_session_run (get_session (self), _ ("Resize"), resize_map,
                  ww_record_ref (ww_record_form_get_record (self->size)),
                  (GDestroyNotify) ww_record_unref);
}

static void
on_tile_map_edited (WwGamePage *self, const char *key)
{
  WwSession *session = get_session (self);
  const WwMap *shown = ww_snapshot_find (ww_session_get_snapshot (session), self->shown_map);
  g_autoptr (WwMap) map = shown != NULL ? ww_map_copy (shown) : NULL;

  if (map == NULL)
    return;
  ww_edit_set_interior_field (map, ww_record_form_get_record (self->tile_map), key);

  g_autoptr (WwSnapshot) changed = ww_snapshot_replace (ww_session_get_snapshot (session), map);

  ww_session_commit_all (session, changed, _ ("Change Details"),
                         ww_session_get_map (session)->info->id);
}

static void
choose_profile (WwGamePage *self)
{
  if (!self->listing)
    ww_page_refresh (WW_PAGE (self));
}

static void
on_profile_edited (WwGamePage *self)
{
  g_autoptr (WwRules) rules = copy_rules (self);

  if (rules == NULL)
    return;

  WwEntity *profile = ww_record_copy (ww_record_form_get_record (self->profile));

  /* A prefix is one word. */
  if (profile->name != NULL)
    g_strdelimit (g_strstrip (profile->name), " ", '-');
  ww_table_put (rules->profiles, profile);
  ww_session_commit_rules (get_session (self), rules, _ ("Change Biome"));
}

static void
add_profile (WwGamePage *self)
{
  g_autoptr (WwRules) rules = copy_rules (self);

  if (ww_table_count (rules->profiles) >= WW_MAX_PROFILES || ww_table_is_full (rules->profiles))
    return;
  ww_table_add (rules->profiles);
  ww_session_commit_rules (get_session (self), rules, _ ("Add Biome"));
  gtk_drop_down_set_selected (self->profiles, ww_table_count (rules->profiles) - 1);
}

static void
remove_profile (WwGamePage *self)
{
  g_autoptr (WwRules) rules = copy_rules (self);

  ww_table_remove (rules->profiles,
                   ((const WwEntity *) ww_record_form_get_record (self->profile))->id);
  ww_session_commit_rules (get_session (self), rules, _ ("Delete Biome"));
}

static void
remove_sheet (WwGamePage *self)
{
  g_autoptr (WwTileSheet) none = ww_record_new (&ww_tile_sheet_schema);
  g_autoptr (WwRules) rules = copy_rules (self);

  ww_rules_set_sheet (rules, none, NULL);
  ww_session_commit_rules (get_session (self), rules, _ ("Change Tile Sheet"));
}

static void
ww_game_page_class_init (WwGamePageClass *klass)
{
  WW_PAGE_CLASS (klass)->needs = WW_CAPABILITY_TILES;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "game-page");
  WW_CHILD (klass, WwGamePage, size);
  WW_CHILD (klass, WwGamePage, tile_map);
  WW_CHILD (klass, WwGamePage, profile);
  WW_CHILD (klass, WwGamePage, game);
  WW_CHILD (klass, WwGamePage, add_level);
  WW_CHILD (klass, WwGamePage, remove_profile);
  WW_CHILD (klass, WwGamePage, remove_sheet);
  WW_CHILD (klass, WwGamePage, profiles);
  WW_CHILD (klass, WwGamePage, prefixes);
  WW_CALLBACK (klass, resize);
  WW_CALLBACK (klass, on_tile_map_edited);
  WW_CALLBACK (klass, choose_profile);
  WW_CALLBACK (klass, on_profile_edited);
  WW_CALLBACK (klass, add_profile);
  WW_CALLBACK (klass, remove_profile);
  WW_CALLBACK (klass, remove_sheet);
}

static void
ww_game_page_init (WwGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_ellipsize (self->profiles);
}
