core_sources += files(
  'ww-column-json.c',
  'ww-fantasy-world.c',
  'ww-input.c',
  'ww-json-gate.c',
  'ww-json-writer.c',
  'ww-json.c',
  'ww-mend.c',
  'ww-open.c',
  'ww-record-json.c',
  'ww-rows.c',
  'ww-wwmap-read.c',
  'ww-wwmap-write.c',
)
