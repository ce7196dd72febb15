#include "app/tools/ww-stamp-handles.h"

void
ww_list_stamp_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles)
{
}
