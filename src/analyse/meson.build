core_sources += files(
  'ww-check-tiles.c',
  'ww-check.c',
  'ww-facts.c',
  'ww-find.c',
  'ww-holdings.c',
  'ww-inspect.c',
  'ww-key.c',
  'ww-listing.c',
  'ww-probe.c',
  'ww-route.c',
  'ww-statistics.c',
  'ww-tile-facts.c',
)
