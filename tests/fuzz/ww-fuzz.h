/* What is done with any bytes, for each reader: read them, and then draw, export and save what came
 * of it. A fault is a crash, or a failed assertion. */
#pragma once

#include "base/ww-choice.h"

/* Each has a folder of that name in tests/fuzz/corpus. */
extern const WwChoices ww_fuzz_readers;

/* TRUE if @bytes were accepted. Writes files in the working directory. */
gboolean ww_fuzz_read (int reader, GBytes *bytes);
/* Writes an input of the reader "tiled" to its files: the tileset yard.tsx, the template yard.tx
 * and the map yard.tmx, with form feeds between them. It makes the picture yard.png too. */
void ww_fuzz_unpack_tiled (GBytes *bytes);
