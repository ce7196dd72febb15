/* What the Details page shows of an entity: the fields to edit, and the facts to read. */
#pragma once

#include "app/util/ww-record-form.h"
#include "model/ww-entity-set.h"

/* @heading is the form at the top of the page, and @rest has the other fields. */
void ww_details_show_fields (WwRecordForm *heading, WwRecordForm *rest, const WwMap *map,
                             WwEntityRef ref);
/* An array of WwFact. Unless the page is @editable, it has the entity's texts too. */
GArray *ww_details_list_facts (const WwMap *map, WwEntityRef ref, gboolean editable);
