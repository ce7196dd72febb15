#include "app/tools/ww-label-handles.h"

void
ww_list_label_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles)
{
}
