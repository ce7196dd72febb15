#include "edit/ww-label-edits.h"

#include "edit/ww-commands.h"
#include "model/ww-authorship.h"
#include "model/ww-typography.h"

/* In map units. Less is only rounding, in a label that was turned or sized. */
#define LEAST_MOVE 0.01f

static void
set_unless_automatic (double *member, double value, double min, double max)
{
  /* Adding zero turns −0 into 0. */
  if (value != WW_AUTOMATIC)
    *member = ww_round_to (CLAMP (value, min, max), 10) + 0.;
}

/* A free label without a symbol stands wherever its location does. */
static void
move_bare_label (WwMap *map, const WwLocation *location, WwPoint to)
{
  if (ww_point_distance ((WwPoint){ (float) location->x, (float) location->y }, to) > LEAST_MOVE)
    ww_edit_move_location (map, location->entity.id, to);
}

void
ww_edit_pose_label (WwMap *map, WwTableKind kind, int id, const WwLabelPose *pose)
{
  g_return_if_fail (map != NULL && pose != NULL);

  const WwEntity *entity = ww_table_find (map->tables[kind], id);

  if (entity == NULL)
    return;
  if (ww_entity_get_label_class (kind, entity) != WW_LABELS_FREE ||
      ((const WwLocation *) entity)->symbol != NULL)
    ww_edit_move_label (map, kind, id, &pose->pin);
  else
    move_bare_label (map, (const WwLocation *) entity, pose->pin);

  WwLabelLook *look = &((WwEntity *) ww_map_edit_entity (map, kind, id))->label;

  look->size =
      (int) CLAMP (rint (look->size * pose->scale), WW_LEAST_LABEL_SIZE, WW_MOST_LABEL_SIZE);
  set_unless_automatic (&look->spacing, pose->spacing, 0,
                        ww_schema_find (&ww_look_schema, "spacing")->max);
  set_unless_automatic (&look->angle, pose->angle, -180, 180);
  set_unless_automatic (&look->curve, pose->curve, -WW_MOST_LABEL_CURVE, WW_MOST_LABEL_CURVE);
}

void
ww_edit_put_label_back (WwMap *map, WwTableKind kind, int id)
{
  g_return_if_fail (map != NULL);

  if (ww_table_find (map->tables[kind], id) == NULL)
    return;
  ww_edit_move_label (map, kind, id, NULL);

  WwLabelLook *look = &((WwEntity *) ww_map_edit_entity (map, kind, id))->label;

  look->size = ww_automatic_look.size;
  look->spacing = look->angle = look->curve = WW_AUTOMATIC;
}

void
ww_edit_set_label_look (WwMap *map, WwTableKind kind, int id, const WwLabelLook *look)
{
  g_return_if_fail (map != NULL && look != NULL);

  if (ww_table_find (map->tables[kind], id) != NULL)
    ww_label_look_assign (&((WwEntity *) ww_map_author_entity (map, kind, id))->label, look);
}
