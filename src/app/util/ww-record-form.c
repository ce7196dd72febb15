#include "app/util/ww-record-form.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/util/ww-font-picker.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-widgets.h"

#define PROSE_HEIGHT 120 /* widget units at least; it takes any height to spare */
#define SLIDER_WIDTH 150
#define SPACING 12
#define TYPING_REPORT 3  /* seconds */
#define FINEST_PARTS 1e9 /* of one; anything finer is noise from adding up steps */

typedef struct {
  WwRecordForm *self;
  const WwField *field;
  GtkWidget *widget; /* the whole row */
  GtkWidget *control;
  GtkWidget *reset;  /* for a field that may be automatic */
  double automatic;  /* what it then shows */
  double factor;     /* what the record holds where a number field shows 1 */
  WwLengthUnit unit; /* that it shows a length in */
  guint timer;       /* while prose has been typed that is not yet reported */
  char *gesture;     /* from the first such typing until the focus comes anew */
} Row;

struct _WwRecordForm {
  AdwBin parent_instance;

  WwRecord *record;
  char *keys;
  GPtrArray *rows;
  const char *dice_key, *dice_tooltip;
  const char *limited_key;
  const int *offered; /* its choices, ending with a negative number */
  const char *font_key;
  const char *gesture; /* of the edit that is being reported */
  gboolean showing;    /* the controls are being set from the record */
};

G_DEFINE_FINAL_TYPE (WwRecordForm, ww_record_form, ADW_TYPE_BIN)

/* The value of an item in a field's list of choices, or a negative number past the last. */
static int
get_choice (const Row *row, guint item)
{
  if (g_strcmp0 (row->field->key, row->self->limited_key) == 0)
    return row->self->offered[item];
  return (int) item < row->field->choices->count ? (int) item : -1;
}

static gboolean
may_be_automatic (const WwField *field)
{
  if (field->type == WW_FIELD_COLOR)
    return field->initial == WW_COLOR_AUTO;
  return (field->type == WW_FIELD_INT || field->type == WW_FIELD_REAL) && field->sparse &&
         (field->initial < field->min || field->initial > field->max);
}

static double
read_number_field (const Row *row)
{
  double shown = gtk_spin_button_get_value (GTK_SPIN_BUTTON (row->control));
  double value = ww_round_to (shown * row->factor, FINEST_PARTS);

  return CLAMP (value, row->field->min, row->field->max);
}

static double
read_number (const Row *row)
{
  GdkRGBA color;

  if (row->field->type == WW_FIELD_BOOL)
    return gtk_switch_get_active (GTK_SWITCH (row->control));
  if (row->field->type == WW_FIELD_CHOICE)
    return get_choice (row, adw_combo_row_get_selected (ADW_COMBO_ROW (row->control)));
  if (row->field->slides)
    return ww_round_to (gtk_range_get_value (GTK_RANGE (row->control)), 1 / row->field->step);
  if (row->field->type != WW_FIELD_COLOR)
    return read_number_field (row);
  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (row->control), &color);
  return rint (color.red * 255.) * 0x10000 + rint (color.green * 255.) * 0x100 +
         rint (color.blue * 255.);
}

static char *
read_text (const Row *row)
{
  char *text;

  if (GTK_IS_DROP_DOWN (row->control)) {
    const char *family = ww_font_picker_get_family (GTK_DROP_DOWN (row->control));

    return g_strdup (family != NULL ? family : "");
  }
  g_object_get (row->field->prose
                    ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control))
                    : (gpointer) row->control,
                "text", &text, NULL);
  return text;
}

static gboolean
is_untouched (const Row *row)
{
  if (row->field->type != WW_FIELD_TEXT)
    return FALSE;

  g_autofree char *shown = read_text (row), *held = ww_field_format (row->field, row->self->record);

  return g_str_equal (shown, held);
}

static void
show_text (const Row *row)
{
  g_autofree char *text = ww_field_format (row->field, row->self->record);

  if (is_untouched (row))
    return;
  if (GTK_IS_DROP_DOWN (row->control)) {
    ww_font_picker_set_family (GTK_DROP_DOWN (row->control), *text != '\0' ? text : NULL);
  } else if (row->field->prose) {
    GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control));

    /* This clears the text view's undo history, which holds the text of another record. */
    gtk_text_buffer_begin_irreversible_action (buffer);
    gtk_text_buffer_set_text (buffer, text, -1);
    gtk_text_buffer_end_irreversible_action (buffer);
  } else {
    gtk_editable_set_text (GTK_EDITABLE (row->control), text);
  }
}

static void
show_value (const Row *row)
{
  const WwField *field = row->field;
  double number = field->type != WW_FIELD_TEXT ? ww_field_get_number (field, row->self->record) : 0;

  if (row->reset != NULL) {
    gboolean automatic = number == field->initial;

    gtk_widget_set_visible (row->reset, !automatic);
    if (GTK_IS_SPIN_BUTTON (row->control))
      ww_number_field_set_placeholder (GTK_SPIN_BUTTON (row->control),
                                       automatic ? _ ("Auto") : NULL);
    if (automatic)
      number = row->automatic;
  }
  if (field->type == WW_FIELD_TEXT) {
    show_text (row);
  } else if (field->type == WW_FIELD_BOOL) {
    gtk_switch_set_active (GTK_SWITCH (row->control), number != 0);
  } else if (field->type == WW_FIELD_CHOICE) {
    for (guint item = 0; get_choice (row, item) >= 0; item++)
      if (get_choice (row, item) == number)
        adw_combo_row_set_selected (ADW_COMBO_ROW (row->control), item);
  } else if (field->type == WW_FIELD_COLOR) {
    GdkRGBA color = ww_color_to_rgba ((WwColor) number);

    gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (row->control), &color);
  } else if (field->slides) {
    gtk_range_set_value (GTK_RANGE (row->control), number);
  } else {
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (row->control), number / row->factor);
  }
}

static void
show_value_quietly (const Row *row)
{
  row->self->showing = TRUE;
  show_value (row);
  row->self->showing = FALSE;
}

/* Takes @edited. */
static void
accept_edit (const Row *row, WwRecord *edited)
{
  WwRecordForm *self = row->self;
  g_autoptr (WwRecord) old = self->record;

  self->record = edited;
  /* Setting a control while it notifies has it notify again, so this must end when nothing changes.
   */
  if (row->reset != NULL && !ww_field_equal (row->field, edited, old))
    show_value_quietly (row);

  g_autofree char *gesture = g_strdup (row->gesture);

  self->gesture = gesture;
  if (!ww_record_equal (edited, old))
    g_signal_emit_by_name (self, "edited", row->field->key);
  self->gesture = NULL;
}

const char *
ww_record_form_get_gesture (WwRecordForm *self)
{
  g_return_val_if_fail (WW_IS_RECORD_FORM (self), NULL);

  return self->gesture;
}

static void
take_edit (const Row *row)
{
  if (row->self->showing || row->self->record == NULL || is_untouched (row))
    return;

  WwRecord *edited = ww_record_copy (row->self->record);
  g_autofree char *text = row->field->type == WW_FIELD_TEXT ? read_text (row) : NULL;

  if (text != NULL)
    ww_field_parse (row->field, edited, text, NULL);
  else
    ww_field_set_number (row->field, edited, read_number (row));
  accept_edit (row, edited);
}

static void
make_automatic (const Row *row)
{
  WwRecord *edited = ww_record_copy (row->self->record);

  ww_field_set_number (row->field, edited, row->field->initial);
  accept_edit (row, edited);
}

static void
stop_typing (Row *row)
{
  g_clear_handle_id (&row->timer, g_source_remove);
  g_clear_pointer (&row->gesture, g_free);
}

static void
take_edit_on_leaving (Row *row)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_add_controller (row->control, focus);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (stop_typing), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (take_edit), row);
}

static gboolean
report_typing (gpointer row)
{
  ((Row *) row)->timer = 0;
  take_edit (row);
  return G_SOURCE_REMOVE;
}

static void
on_typed (Row *row)
{
  if (row->self->showing || row->timer != 0)
    return;
  if (row->gesture == NULL)
    row->gesture = g_uuid_string_random ();
  row->timer = g_timeout_add_seconds (TYPING_REPORT, report_typing, row);
}

static void
row_free (gpointer row)
{
  stop_typing (row);
  g_free (row);
}

static void
set_scrolling (GtkWidget *widget, gboolean enabled)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (controller,
                                                  enabled ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
  }
}

/* Over a text that fits, the wheel scrolls the page. */
static void
on_prose_resized (GtkWidget *scroller, GtkAdjustment *range)
{
  set_scrolling (scroller, gtk_adjustment_get_upper (range) > gtk_adjustment_get_page_size (range));
}

static GtkWidget *
create_prose_row (Row *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "label", _ (row->field->label), "xalign", 0.f, NULL);

  row->control = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                               FALSE, NULL);
  take_edit_on_leaving (row);
  g_signal_connect_swapped (gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control)), "changed",
                            G_CALLBACK (on_typed), row);
  g_signal_connect_swapped (row->control, "unmap", G_CALLBACK (stop_typing), row);
  gtk_widget_add_css_class (box, "card");
  gtk_widget_add_css_class (box, "prose");
  gtk_widget_add_css_class (title, "dim-label");
  gtk_box_append (GTK_BOX (box), title);

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", row->control, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "min-content-height", PROSE_HEIGHT, "vexpand", TRUE, NULL);

  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                           "changed", G_CALLBACK (on_prose_resized), scroller, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), scroller);
  return box;
}

static void
roll (WwRecordForm *self)
{
  g_signal_emit_by_name (self, "roll");
}

static GtkWidget *
create_button (const char *icon, const char *name, GCallback clicked, gpointer data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                                    "has-frame", FALSE, "tooltip-text", name, NULL);

  ww_widget_set_name (button, name);
  g_signal_connect_swapped (button, "clicked", clicked, data);
  return button;
}

/* With nothing typed to take back, the user means the last change to the map. */
static gboolean
undo_in_document (GtkWidget *entry, GVariant *arguments, gpointer row)
{
  return is_untouched (row) && gtk_widget_activate_action (entry, "win.undo", NULL);
}

static GtkWidget *
create_text_row (Row *row)
{
  WwRecordForm *self = row->self;

  row->control = adw_entry_row_new ();
  ww_widget_capture_keys (row->control, "<Control>z",
                          gtk_callback_action_new (undo_in_document, row, NULL));
  take_edit_on_leaving (row);
  g_signal_connect_swapped (row->control, "entry-activated", G_CALLBACK (take_edit), row);
  if (g_strcmp0 (row->field->key, self->dice_key) == 0)
    adw_entry_row_add_suffix (
        ADW_ENTRY_ROW (row->control),
        create_button ("ww-dice-symbolic", self->dice_tooltip, G_CALLBACK (roll), self));
  return row->control;
}

static GtkWidget *
create_choice_row (Row *row)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (NULL);

  for (guint item = 0; get_choice (row, item) >= 0; item++)
    gtk_string_list_append (model, ww_choices_label (row->field->choices, get_choice (row, item)));

  row->control = g_object_new (ADW_TYPE_COMBO_ROW, "model", model, NULL);
  g_signal_connect_swapped (row->control, "notify::selected", G_CALLBACK (take_edit), row);
  return row->control;
}

static guint
count_decimals (const WwField *field)
{
  if (field->type == WW_FIELD_INT || field->step >= 1)
    return 0;
  if (field->step == 0.5)
    return 1;
  return 2;
}

static GtkWidget *
create_control_row (Row *row)
{
  const WwField *field = row->field;
  GtkWidget *container = adw_action_row_new ();
  const char *signal = "value-changed";

  if (may_be_automatic (field)) {
    row->reset = create_button ("edit-clear-symbolic",
                                field->type == WW_FIELD_COLOR ? _ ("Use the Style’s Colour")
                                                              : _ ("Make Automatic"),
                                G_CALLBACK (make_automatic), row);
    adw_action_row_add_suffix (ADW_ACTION_ROW (container), row->reset);
  }
  if (field->type == WW_FIELD_TEXT) {
    row->control = ww_font_picker_new ();
    signal = "notify::selected";
  } else if (field->type == WW_FIELD_BOOL) {
    row->control = gtk_switch_new ();
    signal = "notify::active";
  } else if (field->type == WW_FIELD_COLOR) {
    row->control =
        g_object_new (GTK_TYPE_COLOR_BUTTON, "title", _ (field->label), "modal", TRUE, NULL);
    signal = "notify::rgba";
  } else if (field->slides) {
    row->control =
        gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, field->min, field->max, field->step);
    gtk_scale_add_mark (GTK_SCALE (row->control), field->initial, GTK_POS_BOTTOM, NULL);
    gtk_widget_set_size_request (row->control, SLIDER_WIDTH, -1);
    set_scrolling (row->control, FALSE);
  } else {
    row->control = gtk_spin_button_new_with_range (field->min, field->max, field->step);
    gtk_spin_button_set_digits (GTK_SPIN_BUTTON (row->control), count_decimals (field));
    gtk_editable_set_width_chars (GTK_EDITABLE (row->control),
                                  field->max >= 1e6 && field->type == WW_FIELD_INT ? 7 : 5);
    gtk_editable_set_max_width_chars (GTK_EDITABLE (row->control), 5);
    ww_number_field_set_up (GTK_SPIN_BUTTON (row->control), field->type != WW_FIELD_REAL);
    if (field->in_km)
      ww_number_field_set_unit (GTK_SPIN_BUTTON (row->control), WW_UNIT_KM, 0);
    /* Scrolling down the page must not change whatever number passes under the pointer. */
    set_scrolling (row->control, FALSE);
  }
  gtk_widget_set_valign (row->control, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (row->control, signal, G_CALLBACK (take_edit), row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (container), row->control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (container), row->control);
  return container;
}

static GtkWidget *
create_row_widget (Row *row, const WwField *field)
{
  if (field->prose)
    return create_prose_row (row);
  if (field->type == WW_FIELD_TEXT && g_strcmp0 (field->key, row->self->font_key) != 0)
    return create_text_row (row);
  if (field->type == WW_FIELD_CHOICE)
    return create_choice_row (row);
  return create_control_row (row);
}

/* Prose gets a card of its own, because a row of a list cannot take up spare height. */
static void
append_row (GtkBox *box, const Row *row)
{
  GtkWidget *list = gtk_widget_get_last_child (GTK_WIDGET (box));

  if (row->field->prose) {
    gtk_box_append (box, row->widget);
    return;
  }
  if (!GTK_IS_LIST_BOX (list)) {
    list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class (list, "boxed-list");
    gtk_box_append (box, list);
  }
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row->widget), _ (row->field->label));
  gtk_list_box_append (GTK_LIST_BOX (list), row->widget);
}

static void
create_rows (WwRecordForm *self, const WwSchema *schema, const char *keys)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  adw_bin_set_child (ADW_BIN (self), box);
  g_ptr_array_set_size (self->rows, 0);
  ww_set_text (&self->keys, keys);
  for (int i = 0; each[i] != NULL; i++) {
    const WwField *field = ww_schema_find (schema, each[i]);

    if (field == NULL)
      continue;

    Row *row = g_memdup2 (&(Row){ .self = self, .field = field, .factor = 1 }, sizeof *row);

    row->widget = create_row_widget (row, field);
    ww_widget_set_name (row->control, _ (field->label));
    append_row (GTK_BOX (box), row);
    g_ptr_array_add (self->rows, row);
  }
}

void
ww_record_form_show (WwRecordForm *self, gconstpointer record, const char *keys)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  const WwSchema *schema = ((const WwRecord *) record)->schema;
  g_autoptr (WwRecord) old = self->record;
  gboolean anew = old == NULL || old->schema != schema || !g_str_equal (keys, self->keys);

  self->showing = TRUE;
  self->record = ww_record_ref (record);
  if (anew)
    create_rows (self, schema, keys);
  /* A field that has not changed is left alone, as the user may be typing in it. */
  for (guint i = 0; i < self->rows->len; i++)
    if (anew || !ww_field_equal (((const Row *) self->rows->pdata[i])->field, old, record))
      show_value (self->rows->pdata[i]);
  self->showing = FALSE;
}

gconstpointer
ww_record_form_get_record (WwRecordForm *self)
{
  return self->record;
}

void
ww_record_form_add_dice (WwRecordForm *self, const char *key, const char *tooltip)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  self->dice_key = key;
  self->dice_tooltip = tooltip;
}

void
ww_record_form_limit_choices (WwRecordForm *self, const char *key, const int *values)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  self->limited_key = key;
  self->offered = values;
}

void
ww_record_form_offer_fonts (WwRecordForm *self, const char *key)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  self->font_key = key;
}

static Row *
find_row (WwRecordForm *self, const char *key)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (((const Row *) self->rows->pdata[i])->field->key, key))
      return self->rows->pdata[i];
  return NULL;
}

void
ww_record_form_set_automatic (WwRecordForm *self, const char *key, double value)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self) && find_row (self, key) != NULL);

  Row *row = find_row (self, key);

  if (row->automatic == value)
    return;
  row->automatic = value;
  show_value_quietly (row);
}

void
ww_record_form_set_unit (WwRecordForm *self, const char *key, WwLengthUnit unit, double scale)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self) && find_row (self, key) != NULL && scale > 0);

  Row *row = find_row (self, key);
  GtkSpinButton *button = GTK_SPIN_BUTTON (row->control);
  double factor = unit == WW_UNIT_MAP ? 1 : ww_length_units[unit].km / scale;

  ww_number_field_set_unit (button, unit, scale);
  if (factor == row->factor && unit == row->unit)
    return;
  row->factor = factor;
  row->unit = unit;
  self->showing = TRUE;
  ww_number_field_show_unit (button);
  gtk_spin_button_set_range (button, row->field->min / factor, row->field->max / factor);
  show_value (row);
  self->showing = FALSE;
}

WwLengthUnit
ww_record_form_get_typed_unit (WwRecordForm *self, const char *key)
{
  g_return_val_if_fail (WW_IS_RECORD_FORM (self) && find_row (self, key) != NULL, WW_UNIT_MAP);

  return ww_number_field_get_typed_unit (GTK_SPIN_BUTTON (find_row (self, key)->control));
}

void
ww_record_form_narrow (WwRecordForm *self, const char *keys)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = self->rows->pdata[i];

    gtk_widget_set_visible (row->widget,
                            g_strv_contains ((const char *const *) each, row->field->key));
  }
}

gboolean
ww_record_form_focus (WwRecordForm *self, const char *key)
{
  g_return_val_if_fail (WW_IS_RECORD_FORM (self), FALSE);

  const Row *row = find_row (self, key);

  if (row == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return FALSE;
  ww_widget_focus_in_view (row->control);
  if (GTK_IS_EDITABLE (row->control))
    gtk_editable_select_region (GTK_EDITABLE (row->control), 0, -1);
  return TRUE;
}

void
ww_record_form_flush (WwRecordForm *self)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = self->rows->pdata[i];

    if (GTK_IS_SPIN_BUTTON (row->control))
      gtk_spin_button_update (GTK_SPIN_BUTTON (row->control));
    else if (row->field->type == WW_FIELD_TEXT)
      take_edit (row);
  }
}

static void
ww_record_form_dispose (GObject *object)
{
  g_clear_pointer (&WW_RECORD_FORM (object)->record, ww_record_unref);
  G_OBJECT_CLASS (ww_record_form_parent_class)->dispose (object);
}

static void
ww_record_form_finalize (GObject *object)
{
  g_ptr_array_unref (WW_RECORD_FORM (object)->rows);
  g_free (WW_RECORD_FORM (object)->keys);
  G_OBJECT_CLASS (ww_record_form_parent_class)->finalize (object);
}

static void
ww_record_form_class_init (WwRecordFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_record_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = ww_record_form_finalize;
  g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("roll", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
ww_record_form_init (WwRecordForm *self)
{
  self->rows = g_ptr_array_new_with_free_func (row_free);
}
