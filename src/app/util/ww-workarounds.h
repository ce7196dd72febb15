/* Guards against faults of GTK that would affect any window. */

#pragma once

/* Call this once, after GTK has started and before any window is made. */
void ww_workarounds_install (void);
