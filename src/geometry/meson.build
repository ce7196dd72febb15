core_sources += files(
  'ww-box-index.c',
  'ww-delaunay.c',
  'ww-grid-labels.c',
  'ww-grid.c',
  'ww-mesh.c',
  'ww-neighborhood.c',
  'ww-polygon.c',
  'ww-raster.c',
  'ww-search.c',
  'ww-tiling.c',
)
