#include "app/sidebar/ww-party-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "analyse/ww-inspect.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-party-edits.h"
#include "generate/stock/ww-describer.h"
#include "model/ww-authorship.h"
#include "model/ww-entities.h"

#define MOST_PLACES 6
#define LATEST_LINES 3 /* of the log */
#define ID_KEY "ww-location-id"

struct _WwPartyPage {
  WwPage parent_instance;

  GtkLabel *day, *latest;
  GtkWidget *start, *remove;
  GtkBox *places;
  WwRecordForm *log, *settings, *paces;

  char *pace_keys;
};

G_DEFINE_FINAL_TYPE (WwPartyPage, ww_party_page, WW_TYPE_PAGE)

static void
reveal (GtkButton *button, WwPartyPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  int id = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), ID_KEY));
  g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_LOCATIONS, id);

  if (grid == NULL || name == NULL)
    return;

  g_autofree char *line = g_strdup_printf (_ ("Found %s"), name);

  ((WwLocation *) ww_map_author_entity (map, WW_TABLE_LOCATIONS, id))->known = TRUE;
  ww_edit_log (map, grid, line);
  ww_session_commit (session, map, _ ("Reveal"), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (ww_page_get_canvas (WW_PAGE (self))));
}

static void
add_text (GtkWidget *card, const char *text, const char *css_class)
{
  if (text == NULL)
    return;

  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0., "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (card), label);
}

static void
add_place (WwPartyPage *self, const WwMap *map, WwDescriber *describer, const WwLocation *location)
{
  const WwEntity *entity = &location->entity;
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_LOCATIONS, entity->id);
  g_autofree char *description = ww_describer_describe (describer, WW_TABLE_LOCATIONS, location);
  g_autofree char *secret =
      entity->secret != NULL ? g_strdup_printf (_ ("Secret: %s"), entity->secret) : NULL;

  add_text (heading, name, "heading");
  if (!location->known) {
    GtkWidget *button = gtk_button_new_with_label (_ ("Reveal"));

    gtk_widget_set_tooltip_text (button, _ ("Show it to the players"));
    gtk_widget_set_focus_on_click (button, FALSE);
    g_object_set_data (G_OBJECT (button), ID_KEY, GINT_TO_POINTER (entity->id));
    g_signal_connect (button, "clicked", G_CALLBACK (reveal), self);
    gtk_box_append (GTK_BOX (heading), button);
  }
  gtk_box_append (GTK_BOX (card), heading);
  add_text (card, description, "body");
  add_text (card, secret, "accent");

  g_autoptr (GArray) rumours = ww_facts_new ();

  ww_describe_rumours (rumours, describer, location);
  for (guint i = 0; i < rumours->len; i++) {
    const WwFact *fact = &g_array_index (rumours, WwFact, i);
    g_autofree char *line = g_strdup_printf ("%s: %s", fact->label, fact->value);

    add_text (card, line, "caption");
  }
  gtk_box_append (self->places, card);
}

static void
show_places (WwPartyPage *self, const WwMap *map, const WwGrid *grid, const WwGridCell *cell)
{
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  WwGridCell other;

  for (int row = 0, count = 0; row < ww_table_count (map->locations) && count < MOST_PLACES;
       row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind != WW_LOCATION_LABEL && !location->unplaced &&
        ww_grid_find (grid, ww_location_point (location), &other) && other.number == cell->number) {
      add_place (self, map, describer, location);
      count++;
    }
  }
  for (int row = 0; row < ww_table_count (map->notes); row++) {
    const WwNote *note = ww_table_at (map->notes, row);

    if (ww_grid_find (grid, (WwPoint){ (float) note->x, (float) note->y }, &other) &&
        other.number == cell->number)
      add_text (GTK_WIDGET (self->places), note->entity.description, "accent");
  }
}

static void
show_day (WwPartyPage *self, const WwParty *party)
{
  int day = ww_party_get_day (party);
  g_autofree char *text = g_strdup_printf (_ ("Day %d, with %.0f%% of the day’s travel left"), day,
                                           100 * MIN (day - party->days, 1));
  g_auto (GStrv) lines = g_strsplit (party->log != NULL ? party->log : "", "\n", -1);
  int count = (int) g_strv_length (lines);
  g_autofree char *latest = g_strjoinv ("\n", lines + MAX (count - LATEST_LINES, 0));

  gtk_label_set_text (self->day, text);
  gtk_label_set_text (self->latest, latest);
}

static void
show_paces (WwPartyPage *self, const WwMap *map)
{
  WwLengthUnit unit = ww_get_distance_unit (map->view->units);

  ww_record_form_show (self->paces, map->party, self->pace_keys);
  for (int i = 0; i < ww_party_schema.n_fields; i++)
    if (ww_party_schema.fields[i].tag == WW_PARTY_PACE)
      ww_record_form_set_unit (self->paces, ww_party_schema.fields[i].key, unit, 1);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPartyPage *self = WW_PARTY_PAGE (page);
  g_autoptr (WwGrid) grid = map->party->trail != NULL ? ww_map_create_grid (map, NULL) : NULL;
  WwGridCell cell;
  gboolean is_placed = grid != NULL && ww_map_find_party (map, grid, &cell);

  gtk_widget_set_visible (self->start, !is_placed);
  gtk_widget_set_visible (self->remove, is_placed);
  ww_box_clear (self->places);
  if (is_placed)
    show_places (self, map, grid, &cell);
  show_day (self, map->party);
  ww_record_form_show (self->log, map->party, "log");
  ww_record_form_show (self->settings, map->party, "days sight");
  show_paces (self, map);
}

static void
clear (WwPage *page)
{
  ww_box_clear (WW_PARTY_PAGE (page)->places);
  gtk_label_set_text (WW_PARTY_PAGE (page)->latest, "");
}

static void
on_edited (WwPartyPage *self, const char *key, WwRecordForm *form)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_field_copy (ww_schema_find (&ww_party_schema, key), ww_map_edit_part (map, WW_PART_PARTY),
                 ww_record_form_get_record (form));
  ww_session_commit (session, map, _ ("Change Party"),
                     form == self->log ? ww_record_form_get_gesture (form) : key);
}

static void
take_off (WwPartyPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_edit_remove_party (map);
  ww_session_commit (session, map, _ ("Take off the Map"), NULL);
}

static void
ww_party_page_finalize (GObject *object)
{
  g_free (WW_PARTY_PAGE (object)->pace_keys);
  G_OBJECT_CLASS (ww_party_page_parent_class)->finalize (object);
}

static void
ww_party_page_class_init (WwPartyPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_party_page_finalize;
  WW_PAGE_CLASS (klass)->needs = WW_CAPABILITY_TERRAIN;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "party-page");
  WW_CHILD (klass, WwPartyPage, day);
  WW_CHILD (klass, WwPartyPage, latest);
  WW_CHILD (klass, WwPartyPage, start);
  WW_CHILD (klass, WwPartyPage, remove);
  WW_CHILD (klass, WwPartyPage, places);
  WW_CHILD (klass, WwPartyPage, log);
  WW_CHILD (klass, WwPartyPage, settings);
  WW_CHILD (klass, WwPartyPage, paces);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, take_off);
}

static void
ww_party_page_init (WwPartyPage *self)
{
  GString *keys = g_string_new (NULL);

  for (int i = 0; i < ww_party_schema.n_fields; i++)
    if (ww_party_schema.fields[i].tag == WW_PARTY_PACE)
      g_string_append_printf (keys, keys->len > 0 ? " %s" : "%s", ww_party_schema.fields[i].key);
  self->pace_keys = g_string_free (keys, FALSE);
  gtk_widget_init_template (GTK_WIDGET (self));
}
