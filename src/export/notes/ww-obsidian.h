/* A document as a folder of notes for Obsidian. docs/other-programs.md says what a second export
 * keeps. */
#pragma once

#include "export/common/ww-exporter.h"

gboolean ww_obsidian_export (const WwExportRequest *request, GError **error);
