/* The widgets of a row, for each type of field. */
#include <glib/gi18n.h>

#include "app/util/ww-font-picker.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-record-form-private.h"
#include "app/util/ww-widgets.h"

#define PROSE_HEIGHT 120 /* widget units at least; it takes any height to spare */
#define SLIDER_WIDTH 150
#define TYPING_REPORT 3 /* seconds */

static void
stop_typing (WwFormRow *row)
{
  g_clear_handle_id (&row->timer, g_source_remove);
  g_clear_pointer (&row->gesture, g_free);
}

static void
take_edit_on_leaving (WwFormRow *row)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_add_controller (row->control, focus);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (stop_typing), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (ww_form_row_take_edit), row);
}

static gboolean
report_typing (gpointer row)
{
  ((WwFormRow *) row)->timer = 0;
  ww_form_row_take_edit (row);
  return G_SOURCE_REMOVE;
}

static void
on_typed (WwFormRow *row)
{
  if (row->self->showing || row->timer != 0)
    return;
  if (row->gesture == NULL)
    row->gesture = g_uuid_string_random ();
  row->timer = g_timeout_add_seconds (TYPING_REPORT, report_typing, row);
}

void
ww_form_row_free (gpointer row)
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
create_prose_row (WwFormRow *row)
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
  return ww_form_row_is_untouched (row) && gtk_widget_activate_action (entry, "win.undo", NULL);
}

static GtkWidget *
create_text_row (WwFormRow *row)
{
  WwRecordForm *self = row->self;

  row->control = adw_entry_row_new ();
  ww_widget_capture_keys (row->control, "<Control>z",
                          gtk_callback_action_new (undo_in_document, row, NULL));
  take_edit_on_leaving (row);
  g_signal_connect_swapped (row->control, "entry-activated", G_CALLBACK (ww_form_row_take_edit),
                            row);
  if (g_strcmp0 (row->field->key, self->dice_key) == 0)
    adw_entry_row_add_suffix (
        ADW_ENTRY_ROW (row->control),
        create_button ("ww-dice-symbolic", self->dice_tooltip, G_CALLBACK (roll), self));
  return row->control;
}

static GtkWidget *
create_choice_row (WwFormRow *row)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (NULL);

  for (guint item = 0; ww_form_row_get_choice (row, item) >= 0; item++)
    gtk_string_list_append (
        model, ww_choices_label (row->field->choices, ww_form_row_get_choice (row, item)));

  row->control = g_object_new (ADW_TYPE_COMBO_ROW, "model", model, NULL);
  g_signal_connect_swapped (row->control, "notify::selected", G_CALLBACK (ww_form_row_take_edit),
                            row);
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
create_control_row (WwFormRow *row)
{
  const WwField *field = row->field;
  GtkWidget *container = adw_action_row_new ();
  const char *signal = "value-changed";

  if (ww_form_row_may_be_automatic (field)) {
    row->reset = create_button ("edit-clear-symbolic",
                                field->type == WW_FIELD_COLOR ? _ ("Use the Style’s Colour")
                                                              : _ ("Make Automatic"),
                                G_CALLBACK (ww_form_row_make_automatic), row);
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
  g_signal_connect_swapped (row->control, signal, G_CALLBACK (ww_form_row_take_edit), row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (container), row->control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (container), row->control);
  return container;
}

GtkWidget *
ww_form_row_create_widget (WwFormRow *row, const WwField *field)
{
  if (field->prose)
    return create_prose_row (row);
  if (field->type == WW_FIELD_TEXT && g_strcmp0 (field->key, row->self->font_key) != 0)
    return create_text_row (row);
  if (field->type == WW_FIELD_CHOICE)
    return create_choice_row (row);
  return create_control_row (row);
}
