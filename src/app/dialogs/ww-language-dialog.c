#include "app/dialogs/ww-language-dialog.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-record-form.h"
#include "app/util/ww-tab-stop.h"
#include "app/util/ww-widgets.h"
#include "formats/ww-name-file.h"
#include "generate/names/ww-language.h"
#include "generate/names/ww-name-list.h"
#include "generate/names/ww-naming.h"

#define N_IN_ROW 3
#define N_SAMPLES 12
#define TRIES_PER_SAMPLE 4
#define WORD_KEYS                                                                                  \
  "lake_word range_word sea_word island_word river_word wood_word marsh_word desert_word "         \
  "plain_word bay_word cape_word pass_word"

struct _WwLanguageDialog {
  AdwWindow parent_instance;

  GtkListBox *sounds;
  GtkWidget *own, *rename, *keep;
  GtkTextBuffer *names;
  GtkLabel *samples;
  WwRecordForm *words;

  WwSession *session;
  int map, people;
  WwWorldLanguage *chosen;
};

G_DEFINE_FINAL_TYPE (WwLanguageDialog, ww_language_dialog, ADW_TYPE_WINDOW)

typedef struct {
  WwWorldLanguage *language;
  int map, people;
  gboolean renames;
} Choice;

/* A people and the world have the same keys for their language. */
static void
copy_tongue (gpointer to, gconstpointer from)
{
  for (int i = 0; i < ww_world_language_schema.n_fields; i++) {
    const char *key = ww_world_language_schema.fields[i].key;
    g_autofree char *text =
        ww_field_format (ww_schema_find (((const WwRecord *) from)->schema, key), from);

    ww_field_parse (ww_schema_find (((const WwRecord *) to)->schema, key), to, text, NULL);
  }
}

/* The list is headed by the two sounds that are no family. */
static WwSound
get_sound_at (int row)
{
  if (row == 1)
    return WW_SOUND_LIST;
  return row > 1 ? WW_SOUND_FIRST_FAMILY + row - 2 : WW_SOUND_AUTOMATIC;
}

/* Towns and lands, and if @with_features is set, a lake, a range and a wood too. */
static char *
list_samples (WwLanguageDialog *self, const WwTongue *tongue, int count, gboolean with_features)
{
  static const WwFeatureKind features[] = { WW_FEATURE_LAKE, WW_FEATURE_RANGE, WW_FEATURE_WOOD };
  const WwMap *map = ww_session_get_map (self->session);
  const char *seed = ww_settings_get_seed (map->settings);
  gboolean inherits = tongue->sound == WW_SOUND_AUTOMATIC && self->people != WW_NONE;
  WwRandom random = ww_random_new (seed, "samples");
  g_autoptr (WwLanguage) language = ww_language_new_chosen (
      seed, MAX (self->people, 0), inherits ? &map->language->tongue : tongue);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (int i = 0; i < TRIES_PER_SAMPLE * count && (int) names->len < count; i++) {
    g_autofree char *word =
        ww_language_coin (language, i % 3 == 2 ? WW_WORD_LAND : WW_WORD_TOWN, 0, &random);

    if (!g_ptr_array_find_with_equal_func (names, word, g_str_equal, NULL))
      g_ptr_array_add (names, g_steal_pointer (&word));
  }
  for (gsize i = 0; with_features && i < G_N_ELEMENTS (features); i++) {
    g_autofree char *word = ww_language_coin (language, WW_WORD_NATURE, 0, &random);
    const char *patterns = self->people != WW_NONE
                               ? ww_find_feature_words (map, tongue, features[i])
                               : tongue->words[features[i]];

    g_ptr_array_add (names, ww_name_feature (features[i], word, patterns, &random));
  }
  return g_strjoinv (", ", (char **) names->pdata);
}

static void
update (WwLanguageDialog *self)
{
  GtkListBoxRow *row = self->chosen != NULL ? gtk_list_box_get_selected_row (self->sounds) : NULL;

  if (row == NULL)
    return;

  WwWorldLanguage *chosen = ww_record_copy (self->chosen);
  g_autoptr (GError) error = NULL;
  g_autofree char *names = NULL;

  g_object_get (self->names, "text", &names, NULL);
  chosen->tongue.sound = get_sound_at (gtk_list_box_row_get_index (row));
  ww_set_text (&chosen->tongue.names, names);
  ww_record_unref (self->chosen);
  self->chosen = chosen;

  g_autoptr (WwNameList) list =
      chosen->tongue.sound == WW_SOUND_LIST ? ww_name_list_new (names, &error) : NULL;
  g_autofree char *samples =
      error == NULL ? list_samples (self, &chosen->tongue, N_SAMPLES, TRUE) : NULL;

  gtk_widget_set_visible (self->own, list != NULL || error != NULL);
  gtk_label_set_text (self->samples, error != NULL ? error->message : samples);
  gtk_widget_set_sensitive (self->rename, error == NULL);
  gtk_widget_set_sensitive (self->keep, error == NULL);
  ww_record_form_show (self->words, chosen, WORD_KEYS);
}

static void
on_word_edited (WwLanguageDialog *self)
{
  if (self->chosen == NULL)
    return;
  ww_record_unref (self->chosen);
  self->chosen = ww_record_ref (ww_record_form_get_record (self->words));
  update (self);
}

static void
read_list (gpointer dialog, GFile *file)
{
  g_autofree char *path = ww_file_dup_path (file);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = ww_name_file_read (path, NULL, &error);

  if (text != NULL)
    gtk_text_buffer_set_text (WW_LANGUAGE_DIALOG (dialog)->names, text, -1);
  else
    ww_show_message (dialog, _ ("Could Not Open the List"), error->message);
}

static void
open_list (WwLanguageDialog *self)
{
  ww_choose_file (GTK_WIDGET (self), _ ("Open a List of Names"), NULL, NULL, _ ("Text Files"),
                  "*.txt *.csv", read_list);
}

static WwMap *
apply_choice (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Choice *choice = data;
  WwMap *result = ww_map_copy (map);

  if (map->info->id != choice->map ||
      (choice->people != WW_NONE && ww_table_find (map->ethnics, choice->people) == NULL))
    return result;
  copy_tongue (choice->people != WW_NONE
                   ? ww_map_edit_entity (result, WW_TABLE_ETHNICS, choice->people)
                   : ww_map_edit_part (result, WW_PART_LANGUAGE),
               choice->language);
  if (choice->renames)
    ww_rename_generated (result, choice->people);
  return result;
}

static void
choice_free (gpointer choice)
{
  ww_record_unref (((Choice *) choice)->language);
  g_free (choice);
}

static void
finish (WwLanguageDialog *self, gboolean renames)
{
  ww_record_form_flush (self->words);

  Choice choice = { .language = ww_record_ref (self->chosen),
                    .map = self->map,
                    .people = self->people,
                    .renames = renames };

  ww_session_run (self->session, renames ? _ ("Rename All Generated") : _ ("Change Language"),
                  apply_choice, g_memdup2 (&choice, sizeof choice), choice_free);
  gtk_window_close (GTK_WINDOW (self));
}

static void
rename_all (WwLanguageDialog *self)
{
  finish (self, TRUE);
}

static void
keep_names (WwLanguageDialog *self)
{
  finish (self, FALSE);
}

static char *
describe_sound (WwLanguageDialog *self, WwSound sound)
{
  if (sound == WW_SOUND_LIST)
    return g_strdup (_ ("New names that sound like those in your list"));
  if (sound != WW_SOUND_AUTOMATIC)
    return list_samples (self, &(WwTongue){ .sound = sound }, N_IN_ROW, FALSE);
  return g_strdup (self->people != WW_NONE ? _ ("As chosen for the world")
                                           : _ ("Each people’s names have their own sound"));
}

void
ww_language_dialog_present (GtkWindow *parent, WwSession *session, int people)
{
  g_return_if_fail (GTK_IS_WINDOW (parent) && WW_IS_SESSION (session));

  const WwMap *map = ww_session_get_map (session);
  gconstpointer ethnic = ww_table_find (map->ethnics, people);
  WwWorldLanguage *chosen = ww_record_new (&ww_world_language_schema);
  g_autofree char *title =
      ww_table_name (map->ethnics, people) != NULL
          ? g_strdup_printf (_ ("Language of %s"), ww_table_name (map->ethnics, people))
          : g_strdup (_ ("Language"));
  WwLanguageDialog *self =
      g_object_new (WW_TYPE_LANGUAGE_DIALOG, "transient-for", parent, "title", title, NULL);

  self->session = g_object_ref (session);
  self->map = map->info->id;
  self->people = ethnic != NULL ? people : WW_NONE;
  copy_tongue (chosen, ethnic != NULL ? ethnic : map->language);
  gtk_text_buffer_set_text (self->names, chosen->tongue.names != NULL ? chosen->tongue.names : "",
                            -1);
  for (int i = 0; i < ww_sound_choices.count; i++) {
    g_autofree char *subtitle = describe_sound (self, get_sound_at (i));
    GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title",
                                   ww_choices_label (&ww_sound_choices, get_sound_at (i)),
                                   "subtitle", subtitle, "activatable", TRUE, NULL);

    gtk_list_box_append (self->sounds, row);
    if ((int) get_sound_at (i) == chosen->tongue.sound) {
      gtk_list_box_select_row (self->sounds, GTK_LIST_BOX_ROW (row));
      gtk_window_set_focus (GTK_WINDOW (self), row);
    }
  }
  self->chosen = chosen;
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}

/* Its list and fields still emit signals while they are taken down. */
static void
ww_language_dialog_dispose (GObject *object)
{
  WwLanguageDialog *self = WW_LANGUAGE_DIALOG (object);

  g_clear_pointer (&self->chosen, ww_record_unref);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (ww_language_dialog_parent_class)->dispose (object);
}

static void
ww_language_dialog_class_init (WwLanguageDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_language_dialog_dispose;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_TAB_STOP);
  WW_TEMPLATE (klass, "language-dialog");
  WW_CHILD (klass, WwLanguageDialog, sounds);
  WW_CHILD (klass, WwLanguageDialog, own);
  WW_CHILD (klass, WwLanguageDialog, rename);
  WW_CHILD (klass, WwLanguageDialog, keep);
  WW_CHILD (klass, WwLanguageDialog, names);
  WW_CHILD (klass, WwLanguageDialog, samples);
  WW_CHILD (klass, WwLanguageDialog, words);
  WW_CALLBACK (klass, update);
  WW_CALLBACK (klass, on_word_edited);
  WW_CALLBACK (klass, open_list);
  WW_CALLBACK (klass, rename_all);
  WW_CALLBACK (klass, keep_names);
}

static void
ww_language_dialog_init (WwLanguageDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
