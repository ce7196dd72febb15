/* The generator's settings: a few plain choices, with the figures behind them folded away.
 * The signal "edited" says that the user has changed them. */
#pragma once

#include <adwaita.h>

#include "model/ww-settings.h"
#include "model/ww-units.h"

#define WW_TYPE_SETTINGS_FORM (ww_settings_form_get_type ())
G_DECLARE_FINAL_TYPE (WwSettingsForm, ww_settings_form, WW, SETTINGS_FORM, GtkBox)

/* The size is shown in @units. The preset is left out unless it is shown @with_preset. */
void ww_settings_form_show (WwSettingsForm *self, const WwSettings *settings, WwUnits units,
                            gboolean with_preset);
/* With the user's changes. They are valid until the next one. */
const WwSettings *ww_settings_form_get_settings (WwSettingsForm *self);
/* Takes up what has been typed but not yet confirmed. */
void ww_settings_form_flush (WwSettingsForm *self);
