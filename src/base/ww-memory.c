#include "base/ww-memory.h"

#include <malloc.h>
#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

void
ww_memory_keep_freed (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 16 << 20);
  mallopt (M_TRIM_THRESHOLD, 128 << 20);
  /* Each heap keeps what it has needed, and the threads of a pool come and go. */
  mallopt (M_ARENA_MAX, (int) g_get_num_processors ());
#endif
}

void
ww_memory_trim (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

void
ww_memory_expect_use (gpointer memory, gsize size)
{
  gsize skipped = -(guintptr) memory % HUGE_PAGE;

  if (size >= skipped + HUGE_PAGE)
    madvise ((char *) memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}
