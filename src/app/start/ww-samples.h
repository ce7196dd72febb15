/* Small pictures of what the start page would make. Any thread may call this. */
#pragma once

#include <gtk/gtk.h>

#include "base/ww-job.h"
#include "model/ww-settings.h"

/* Those below WW_N_PRESETS are worlds of that preset. */
typedef enum {
  WW_SAMPLE_SEA = WW_N_PRESETS,
  WW_SAMPLE_CHART,
  WW_SAMPLE_TILES,
  WW_SAMPLE_TOWN,
  WW_SAMPLE_DUNGEON,
  WW_SAMPLE_REGION,
  WW_N_SAMPLES,
} WwSample;

/* @density is the screen's scale factor. NULL only when the job is cancelled. */
GdkTexture *ww_sample_draw (WwSample sample, const WwSettings *settings, int density, WwJob *job,
                            GError **error);
