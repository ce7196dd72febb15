core_sources += files(
  'ww-chart.c',
  'ww-classes.c',
  'ww-entities.c',
  'ww-fog.c',
  'ww-map.c',
  'ww-record.c',
  'ww-settings.c',
  'ww-snapshot.c',
  'ww-table.c',
  'ww-terrain.c',
  'ww-validate.c',
  'ww-view.c',
)
