#include "edit/ww-terrain-edit.h"

#include "edit/ww-healing.h"
#include "edit/ww-owners.h"
#include "generate/names/ww-naming.h"
#include "simulate/ww-nature.h"
#include "simulate/ww-tracts.h"

void
ww_finish_terrain_edit (WwMap *map, const WwMap *before, gboolean follow, const guint8 *healed)
{
  g_return_if_fail (map != NULL && before != NULL);

  if (follow)
    ww_nature_follow (map, before);
  else
    ww_nature_hold (map, before);
  if (healed != NULL)
    ww_heal_biomes (map, healed);
  ww_tracts_follow (map, before);
  ww_owners_adopt_new_land (map, before);
  ww_name_new_entities (map, before);
}
