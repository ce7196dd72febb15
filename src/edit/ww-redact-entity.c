#include "edit/ww-redact-private.h"

#include "model/ww-entity-class.h"

WwEntity *
ww_redact_entity (const WwMap *map, WwMap *kept, WwTableKind kind, const WwEntity *entity)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwEntity *copy = ww_record_copy_public (entity);
  WwPoint pin = { (float) entity->label_x, (float) entity->label_y };

  copy->id = kept->tables[kind]->next_id;
  if (kind != WW_TABLE_LOCATIONS &&
      ww_fog_covers (map->fog, ww_map_get_bounds (map), ww_rect_around (pin, 0))) {
    copy->label_moved = FALSE;
    copy->label_x = copy->label_y = 0;
  }
  if (ww_entity_classes[kind].redact != NULL)
    ww_entity_classes[kind].redact (copy);
  ww_table_put (ww_map_edit_table (kept, kind), copy);
  return copy;
}
