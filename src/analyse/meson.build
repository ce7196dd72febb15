core_sources += files(
  'ww-check.c',
  'ww-listing.c',
  'ww-probe.c',
  'ww-route.c',
  'ww-statistics.c',
)
