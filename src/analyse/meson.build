core_sources += files(
  'ww-check.c',
  'ww-key.c',
  'ww-listing.c',
  'ww-probe.c',
  'ww-route.c',
  'ww-statistics.c',
)
