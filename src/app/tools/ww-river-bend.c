#include "app/tools/ww-river-bend.h"

#include "config.h"

#include <glib/gi18n.h>

#include "edit/ww-river-edits.h"
#include "edit/ww-terrain-edit.h"

typedef struct {
  int river;
  WwPoint from, to;
} Bend;

static Bend *
bend_new (WwTool *tool, WwPoint from, WwPoint to)
{
  WwEntityRef selected = ww_viewer_get_selection (ww_tool_get_viewer (tool));

  return g_memdup2 (&(Bend){ .river = selected.table == WW_TABLE_RIVERS ? selected.id : WW_NONE,
                             .from = from,
                             .to = to },
                    sizeof (Bend));
}

static WwMap *
apply_bend (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Bend *bend = data;
  WwMap *bent = ww_map_copy (map);

  if (ww_map_get_terrain (map) != NULL && bend->river != WW_NONE) {
    ww_bend_river (bent, bend->river, bend->from, bend->to);
    ww_finish_terrain_edit (bent, map, TRUE, NULL);
  }
  return bent;
}

void
ww_river_bend_preview (WwTool *tool, WwPoint from, WwPoint to)
{
  g_return_if_fail (WW_IS_TOOL (tool));

  ww_session_preview (ww_tool_get_session (tool), apply_bend, bend_new (tool, from, to), g_free);
}

void
ww_river_bend_commit (WwTool *tool, WwPoint from, WwPoint to)
{
  g_return_if_fail (WW_IS_TOOL (tool));

  ww_session_run (ww_tool_get_session (tool), _ ("Reshape River"), apply_bend,
                  bend_new (tool, from, to), g_free);
}
