/* Vector instructions that are chosen at run time. The wide code does the very operations that the
 * portable code does, so both give the same bytes. */
#pragma once

#include <glib.h>

#ifdef __x86_64__
#define WW_HAVE_AVX2 1
/* Lets the function, and all that it calls in its own file, use AVX2. */
#define WW_WIDE __attribute__ ((target ("avx2"), flatten))
#else
#define WW_HAVE_AVX2 0
#define WW_WIDE
#endif

/*< private >*/
extern gboolean ww_cpu_wide;

/* ww_init() turns this on. Call it only while no other thread is running. */
void ww_cpu_allow_wide (gboolean allowed);

/* Whether WW_WIDE functions may be called. */
static inline gboolean
ww_cpu_is_wide (void)
{
  return ww_cpu_wide;
}
