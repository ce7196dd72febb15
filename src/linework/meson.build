core_sources += files(
  'ww-borders.c',
  'ww-cell-network.c',
  'ww-courses.c',
  'ww-curve.c',
  'ww-distributaries.c',
  'ww-linework.c',
  'ww-outline.c',
  'ww-path.c',
  'ww-river-guide.c',
  'ww-shape-lines.c',
  'ww-spines.c',
  'ww-ways.c',
)
