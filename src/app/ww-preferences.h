/* The settings that were used last, kept in GSettings. */
#pragma once

#include "model/ww-map.h"

/* A new record of @part, which is the settings or the grid, as it was last remembered. */
gpointer ww_preferences_recall (WwPart part);
void ww_preferences_remember (WwPart part, gconstpointer record);
void ww_preferences_forget (WwPart part);
