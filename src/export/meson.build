core_sources += files(
  'ww-export.c',
  'ww-html.c',
  'ww-jpeg.c',
  'ww-picture.c',
  'ww-png.c',
)
