/* The hex-crawl look: each cell of the grid as one flat terrain with one symbol, and rivers and
 * roads from cell to cell. */
#pragma once

#include "analyse/ww-key.h"
#include "render/style/ww-symbol-set.h"

typedef struct WwHexCrawl WwHexCrawl;

/* The map must have terrain. All three must outlive it. Any thread may draw it. */
WwHexCrawl *ww_hex_crawl_new (const WwMap *map, WwLinework *linework, const WwGrid *grid);
void ww_hex_crawl_free (WwHexCrawl *hex_crawl);

void ww_hex_crawl_draw (const WwHexCrawl *hex_crawl, WwSymbolSet *symbols, WwPainter *painter);
