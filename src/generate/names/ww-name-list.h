/* New names in the manner of a list: a Markov chain over letters, which backs off to shorter
 * contexts. */
#pragma once

#include "base/ww-random.h"

#define WW_LEAST_NAMES 10
#define WW_MAX_NAME_LIST (4 << 20) /* bytes */

typedef struct WwNameList WwNameList;

/* @text, which may be NULL, has a name on each line, or commas between them, or is a name base of
 * Azgaar's. NULL, with an error that says how many it needs, if there are too few. */
WwNameList *ww_name_list_new (const char *text, GError **error);
void ww_name_list_free (WwNameList *list);

/* A capitalised name that is not in the list, and as far as can be, not nearly so. The more @tries
 * have given names that were taken, the further it strays. The caller frees it. */
char *ww_name_list_coin (const WwNameList *list, int tries, WwRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwNameList, ww_name_list_free)
