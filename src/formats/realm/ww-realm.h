/* Worlds of realms, regions and locations, as the game Voyage keeps them: one file, or a folder of
 * four. docs/realms.md describes what is read and written. */
#pragma once

#include "formats/common/ww-losses.h"
#include "formats/json/ww-json-merge.h"
#include "model/ww-snapshot.h"

/* The texts of a world's files, which it owns; NULL where there is no such file. */
typedef struct {
  char *of[WW_N_SOURCES];
} WwRealmTexts;

void ww_realm_texts_clear (WwRealmTexts *texts);

gboolean ww_realm_recognize (const WwJson *root);
WwSnapshot *ww_realm_read (const WwJson *root, WwJob *job, GError **error);

/* The folder that holds the four files: @path, its "tabs", or the one that @path is one of the four
 * in. NULL if there is none. The caller frees it. */
char *ww_realm_find_folder (const char *path);
/* The path of that file in @folder, in whatever letter case it is there. */
char *ww_realm_find_file (const char *folder, WwSource source);
WwSnapshot *ww_realm_read_folder (const char *folder, WwJob *job, GError **error);

/* Sets those of @texts that the container has, for the caller to free. With the sources of
 * @snapshot, they differ from those only by what was edited. @neighbors holds, by name, the texts
 * of other files in which an old name is worth a warning; it may be NULL. */
gboolean ww_realm_write (const WwSnapshot *snapshot, gboolean as_folder, GHashTable *neighbors,
                         char *texts[WW_N_SOURCES], WwJob *warnings, GError **error);
/* Brings into @ours, which ww_realm_write() made of @snapshot, what other programs have added to
 * or changed in @theirs, as ww_json_merge() does. @earlier is what it made the last time, if that
 * is known. If @theirs is another world, or is damaged, nothing changes. */
WwMergeCounts ww_realm_merge (const WwSnapshot *snapshot, const WwRealmTexts *earlier,
                              const WwRealmTexts *theirs, WwRealmTexts *ours);

void ww_realm_list_losses (const WwSnapshot *snapshot, const WwLosses *losses);

/* Whether @snapshot began as a realm world. */
gboolean ww_realm_has_sources (const WwSnapshot *snapshot);
/* Returns a digest that is the same for all documents opened from one state of a world. */
char *ww_realm_digest_sources (const WwSnapshot *snapshot);
/* In these, @path is the world's one file, or the folder that holds its four. */
void ww_realm_remember_origin (const WwSnapshot *snapshot, const char *path);
/* Whether @snapshot is known to have been opened from another place, and never from @path. */
gboolean ww_realm_is_from_elsewhere (const WwSnapshot *snapshot, const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwRealmTexts, ww_realm_texts_clear)
