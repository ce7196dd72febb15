/* The hex-crawl look: each cell of the grid as one flat terrain with one symbol, and rivers and
 * roads from cell to cell. */
#pragma once

#include "analyse/ww-key.h"
#include "render/ww-style.h"

typedef struct WwCrawl WwCrawl;

/* The map must have terrain. All three must outlive it. Any thread may draw it. */
WwCrawl *ww_crawl_new (const WwMap *map, WwShapes *shapes, const WwGrid *grid);
void ww_crawl_free (WwCrawl *crawl);

void ww_crawl_draw (const WwCrawl *crawl, const WwStyle *style, WwPainter *painter);
