core_sources += files(
  'ww-classes.c',
  'ww-entities.c',
  'ww-map.c',
  'ww-record.c',
  'ww-settings.c',
  'ww-snapshot.c',
  'ww-table.c',
  'ww-terrain.c',
  'ww-validate.c',
  'ww-view.c',
)
