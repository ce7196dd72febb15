#include "base/ww-cpu.h"

gboolean ww_cpu_wide;

void
ww_cpu_allow_wide (gboolean allowed)
{
#if WW_HAVE_AVX2
  ww_cpu_wide = allowed && __builtin_cpu_supports ("avx2");
#endif
}
