cli_sources = files(
  'ww-cli-files.c',
  'ww-cli-make.c',
  'ww-cli-page.c',
  'ww-cli-paint.c',
  'ww-cli-picture.c',
  'ww-cli-places.c',
  'ww-cli-query.c',
  'ww-cli-tiles.c',
  'ww-cli-view.c',
  'ww-cli.c',
)
