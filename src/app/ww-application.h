#pragma once

#include <adwaita.h>

#define WW_TYPE_APPLICATION (ww_application_get_type ())
G_DECLARE_FINAL_TYPE (WwApplication, ww_application, WW, APPLICATION, AdwApplication)

WwApplication *ww_application_new (void);
