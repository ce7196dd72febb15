/* Adds streets, houses, rooms, doors and the other structures to a plan. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_PLAN_TOOL (ww_plan_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwPlanTool, ww_plan_tool, WW, PLAN_TOOL, WwTool)
