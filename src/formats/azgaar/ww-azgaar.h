/* Maps from Azgaar's Fantasy Map Generator: its own saves, and its Full JSON export.
 * docs/importing.md says what becomes of them. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-snapshot.h"

gboolean ww_azgaar_save_recognize (GBytes *bytes);
WwSnapshot *ww_azgaar_save_read (GBytes *bytes, WwJob *job, GError **error);

gboolean ww_azgaar_json_recognize (const WwJson *root);
WwSnapshot *ww_azgaar_json_read (const WwJson *root, WwJob *job, GError **error);
