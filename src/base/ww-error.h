#pragma once

#include <glib.h>

#define WW_ERROR (ww_error_quark ())

typedef enum {
  WW_ERROR_INVALID, /* the input is damaged or makes no sense */
  WW_ERROR_UNKNOWN_FORMAT,
  WW_ERROR_TOO_NEW,
  WW_ERROR_LIMIT,
  WW_ERROR_USAGE, /* a value that the user typed is wrong */
  WW_ERROR_FAILED,
} WwError;

GQuark ww_error_quark (void);

/* Sets @error, as g_set_error() does, and evaluates to FALSE. */
#define ww_fail(error, code, ...) (g_set_error (error, WW_ERROR, code, __VA_ARGS__), FALSE)
