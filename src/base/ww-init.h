#pragma once

/* What every program of ours does first: takes the user's locale and translations, and lets a
 * write past the file-size limit fail with an error instead of killing the process. */
void ww_init (void);

/* Where the running program is, so that it finds its data in any prefix. The caller frees it. */
char *ww_find_program_folder (void);
