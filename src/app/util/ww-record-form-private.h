/* What the files of the record form share. */
#pragma once

#include "app/util/ww-record-form.h"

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
} WwFormRow;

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

int ww_form_row_get_choice (const WwFormRow *row, guint item);
gboolean ww_form_row_may_be_automatic (const WwField *field);
gboolean ww_form_row_is_untouched (const WwFormRow *row);
void ww_form_row_show_value (const WwFormRow *row);
void ww_form_row_show_value_quietly (const WwFormRow *row);
void ww_form_row_take_edit (const WwFormRow *row);
void ww_form_row_make_automatic (const WwFormRow *row);
void ww_form_row_free (gpointer row);
GtkWidget *ww_form_row_create_widget (WwFormRow *row, const WwField *field);
