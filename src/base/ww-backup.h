/* Backups: copies of files that are about to be replaced.
 *
 * They are in the user's data folder, as a sandbox may not allow a second file beside the first,
 * and a folder for the players must not hold the game master's. Each is a folder in which the
 * files have their own names. Any thread may call these. */
#pragma once

#include <gio/gio.h>

/* In the order in which they are deleted when there are too many. */
typedef enum {
  WW_BACKUP_NONE,
  WW_BACKUP_REPEAT,   /* of what had itself replaced an original, as when a command is repeated */
  WW_BACKUP_PREVIOUS, /* of the version before an ordinary save; a file has one at most */
  WW_BACKUP_ORIGINAL, /* of something that would otherwise be lost */
} WwBackupKind;

/* Copies @files, an array of paths with different names, as one backup of @path. Returns where the
 * copy is if there is one file, and otherwise the folder that holds the copies. */
char *ww_backup_keep (const char *path, const GPtrArray *files, WwBackupKind kind, GError **error);
/* The newest backup of the file @path, or NULL if there is none. */
char *ww_backup_find_latest (const char *path);
/* Deletes backups until at most @most are left, within @budget bytes; but never the newest. */
void ww_backup_prune (guint64 budget, guint most);
