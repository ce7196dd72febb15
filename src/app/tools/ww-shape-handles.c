#include "app/tools/ww-shape-handles.h"

void
ww_list_shape_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles)
{
}
