core_sources += files(
  'ww-classify.c',
  'ww-climate.c',
  'ww-drainage.c',
  'ww-erosion.c',
  'ww-features.c',
  'ww-flood.c',
  'ww-identity.c',
  'ww-nature.c',
  'ww-reach.c',
  'ww-rivers.c',
  'ww-survey.c',
  'ww-travel.c',
)
