/* A list of controls for a record's fields, made from its schema.
 * The signal "edited", with the field's key, says that the user has changed the record. */
#pragma once

#include <adwaita.h>

#include "model/ww-record.h"
#include "model/ww-units.h"

#define WW_TYPE_RECORD_FORM (ww_record_form_get_type ())
G_DECLARE_FINAL_TYPE (WwRecordForm, ww_record_form, WW, RECORD_FORM, AdwBin)

/* Shows the fields of @record that @keys names, separated by spaces, and that it has. */
void ww_record_form_show (WwRecordForm *self, gconstpointer record, const char *keys);
/* Returns the record with the user's changes. It is valid until the next change. */
gconstpointer ww_record_form_get_record (WwRecordForm *self);
/* Prose is reported every few seconds while it is typed, so that a draft has it. This is the same
 * for all the reports of one spell of typing, and NULL for any other edit. */
const char *ww_record_form_get_gesture (WwRecordForm *self);
/* Puts a dice button beside the text field @key. It emits "roll". Call it before showing. */
void ww_record_form_add_dice (WwRecordForm *self, const char *key, const char *tooltip);
/* Offers only @values for the field @key, in that order. They end with a negative number, and must
 * last. Call it before showing. */
void ww_record_form_limit_choices (WwRecordForm *self, const char *key, const int *values);
/* Offers the installed fonts for the text field @key. Call it before showing. */
void ww_record_form_offer_fonts (WwRecordForm *self, const char *key);
/* What the field @key stands for while it is automatic. A colour is that while it is WW_COLOR_AUTO,
 * and a number while it has an initial value outside its range. Call it after showing. */
void ww_record_form_set_automatic (WwRecordForm *self, const char *key, double value);
/* Shows the field @key, which holds map units of @scale km, in @unit. Call it after showing. */
void ww_record_form_set_unit (WwRecordForm *self, const char *key, WwLengthUnit unit, double scale);
/* While an edit of that field is reported, the unit that it was typed in. */
WwLengthUnit ww_record_form_get_typed_unit (WwRecordForm *self, const char *key);
/* Of the fields shown, keeps only those that @keys names. */
void ww_record_form_narrow (WwRecordForm *self, const char *keys);
/* Takes up what has been typed but not yet confirmed. */
void ww_record_form_flush (WwRecordForm *self);
/* Puts the cursor in the field @key, so that typing replaces what is there. FALSE if no such field
 * is showing. */
gboolean ww_record_form_focus (WwRecordForm *self, const char *key);
