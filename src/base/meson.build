core_sources += files(
  'ww-choice.c',
  'ww-error.c',
  'ww-heap.c',
  'ww-image.c',
  'ww-init.c',
  'ww-job.c',
  'ww-math.c',
  'ww-noise.c',
  'ww-output.c',
  'ww-parallel.c',
  'ww-random.c',
  'ww-text.c',
)
