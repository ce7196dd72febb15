/* A button that shows a symbol, and opens a palette of the built-in ones and the user's own
 * pictures. The signal "chosen" says that the user has taken one. */
#pragma once

#include <adwaita.h>

#include "app/session/ww-session.h"

#define WW_TYPE_SYMBOL_BUTTON (ww_symbol_button_get_type ())
G_DECLARE_FINAL_TYPE (WwSymbolButton, ww_symbol_button, WW, SYMBOL_BUTTON, AdwBin)

void ww_symbol_button_attach (WwSymbolButton *self, WwSession *session);
/* Has the palette begin with “Usual Symbol”, which stands for NULL. */
void ww_symbol_button_offer_usual (WwSymbolButton *self, gboolean offered);
const char *ww_symbol_button_get_symbol (WwSymbolButton *self);
void ww_symbol_button_set_symbol (WwSymbolButton *self, const char *symbol);
/* Goes back to @fallback if its picture is no longer in the document. */
void ww_symbol_button_forget_removed (WwSymbolButton *self, const char *fallback);
/* A blank map with the pictures of the whole document, for ww_edit_adopt_assets(). */
const WwMap *ww_symbol_button_get_library (WwSymbolButton *self);
/* Adds those files or folders to the document, and then chooses the first picture. */
void ww_symbol_button_add_art (WwSymbolButton *self, const char *const *paths);
