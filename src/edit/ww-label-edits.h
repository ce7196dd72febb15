/* Commands for the label of one entity. Each does nothing if there is no such entity. */
#pragma once

#include "model/ww-map.h"

/* A label as the user has left it on the map. */
typedef struct {
  WwPoint pin;  /* see ww_edit_move_label(); a bare free label takes its location there */
  double scale; /* by which its size is multiplied */
  /* As in WwLabelLook. One that is WW_AUTOMATIC stays as it is. */
  double spacing, angle, curve;
} WwLabelPose;

void ww_edit_pose_label (WwMap *map, WwTableKind kind, int id, const WwLabelPose *pose);
/* Takes back all that a pose can do. Its font, colours and lines stay. */
void ww_edit_put_label_back (WwMap *map, WwTableKind kind, int id);
void ww_edit_set_label_look (WwMap *map, WwTableKind kind, int id, const WwLabelLook *look);
