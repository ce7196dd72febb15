#include "analyse/ww-facts.h"
#include "export/web/ww-html-private.h"

void
ww_html_write_facts (const GArray *facts, guint first, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (guint i = first; i < facts->len; i++) {
    ww_json_write_text (writer, g_array_index (facts, WwFact, i).label);
    ww_json_write_text (writer, g_array_index (facts, WwFact, i).value);
  }
  ww_json_end (writer);
}
