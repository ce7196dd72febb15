/* Shows a WwLabelLook in a WwRecordForm, which then holds a WwLookRecord. */
#pragma once

#include "app/util/ww-record-form.h"
#include "model/ww-typography.h"

/* @own is the look of one label of that class, or NULL to show that of the class itself. */
void ww_look_form_show (WwRecordForm *form, const WwMap *map, WwLabelClass label_class,
                        const WwLabelLook *own);

/* With the user's changes. */
static inline const WwLabelLook *
ww_look_form_get_look (WwRecordForm *form)
{
  return &((const WwLookRecord *) ww_record_form_get_record (form))->look;
}
