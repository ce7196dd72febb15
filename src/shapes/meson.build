core_sources += files(
  'ww-borders.c',
  'ww-courses.c',
  'ww-curve.c',
  'ww-outline.c',
  'ww-path.c',
  'ww-river-guide.c',
  'ww-shapes.c',
  'ww-spines.c',
)
