/* Drives an exported page in headless Chromium, over its DevTools pipe. An exception in the page,
 * or a request for anything outside it, fails the test. */
#pragma once

#include <gio/gio.h>
#include <stdio.h>

#include "ww-pictures.h"

/* The stage is 800 × 500 pixels, below a bar. */
#define WW_PAGE_BAR 50

typedef struct {
  GSubprocess *process;
  FILE *to, *from;
  char *session;
  int last_id;
  GPtrArray *requests; /* every address that the page asked for */
} WwBrowser;

typedef enum {
  WW_SCREEN_DESKTOP,
  WW_SCREEN_PHONE, /* 390 × 720, with touch */
  WW_SCREEN_TURNED_PHONE,
} WwScreen;

/* @browser begins as zeros. The first takes any page, and does not wait for it. */
void ww_browser_start (WwBrowser *browser, const char *path, WwScreen screen);
void ww_browser_open_on (WwBrowser *browser, const char *path, WwScreen screen);
void ww_browser_open (WwBrowser *browser, const char *path);
void ww_browser_close (WwBrowser *browser);

/* @parameters are JSON members. Returns the text at the dotted path @result, if that is not NULL.
 */
char *ww_browser_call (WwBrowser *browser, const char *method, const char *parameters,
                       const char *result);
char *ww_browser_evaluate (WwBrowser *browser, const char *expression);
void ww_browser_wait_until (WwBrowser *browser, const char *condition);
/* Waits until the picture is sharp. */
void ww_browser_settle (WwBrowser *browser);
void ww_browser_mouse (WwBrowser *browser, const char *type, int x, int y, const char *more);
/* @points are JSON objects. */
void ww_browser_touch (WwBrowser *browser, const char *type, const char *points);
void ww_browser_set_screen (WwBrowser *browser, WwScreen screen);
void ww_browser_press (WwBrowser *browser, const char *key);
cairo_surface_t *ww_browser_capture (WwBrowser *browser);

/* Points there. The tooltip's labels and values are joined with "|". */
void ww_assert_tooltip (WwBrowser *browser, int x, int y, const char *part);
