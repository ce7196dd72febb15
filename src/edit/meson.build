core_sources += files(
  'ww-change.c',
  'ww-commands.c',
  'ww-document.c',
  'ww-footprint.c',
  'ww-owners.c',
  'ww-recent-worlds.c',
  'ww-sculpt.c',
  'ww-stroke.c',
)
