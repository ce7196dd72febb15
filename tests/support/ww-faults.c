/* The linker sends the program's calls of two functions here; see --wrap in meson.build. */
#include "ww-faults.h"

#include <cairo.h>

void real_set_tolerance (cairo_t *cr, double tolerance) __asm__("__real_cairo_set_tolerance");
void wrap_set_tolerance (cairo_t *cr, double tolerance) __asm__("__wrap_cairo_set_tolerance");
void real_show_page (cairo_t *cr) __asm__("__real_cairo_show_page");
void wrap_show_page (cairo_t *cr) __asm__("__wrap_cairo_show_page");

static int countdown; /* atomic */

void
ww_fault_set (int count)
{
  g_atomic_int_set (&countdown, count);
}

gboolean
ww_fault_has_happened (void)
{
  return g_atomic_int_get (&countdown) <= 0;
}

static void
count (cairo_t *cr)
{
  if (g_atomic_int_dec_and_test (&countdown))
    cairo_scale (cr, 0, 0);
}

/* Every painter calls this once, as it is made. */
void
wrap_set_tolerance (cairo_t *cr, double tolerance)
{
  real_set_tolerance (cr, tolerance);
  count (cr);
}

void
wrap_show_page (cairo_t *cr)
{
  count (cr);
  real_show_page (cr);
}
