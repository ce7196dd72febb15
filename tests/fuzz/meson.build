fuzzing = declare_dependency(
  link_with: static_library('fuzzing', 'ww-fuzz.c', dependencies: core),
  include_directories: include_directories('.'),
  dependencies: core,
)

# These need clang; build-aux/fuzz asks for them by name.
foreach reader : [
  'art',
  'azgaar-json',
  'azgaar-save',
  'chunks',
  'explored',
  'fantasy-world',
  'height-map',
  'picture',
  'realm',
  'style',
  'tables',
  'tiled',
  'watabou-city',
  'watabou-dungeon',
  'wwmap',
]
  executable('fuzz-' + reader, 'fuzzer.c',
    c_args: '-DREADER="@0@"'.format(reader),
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzzing,
    build_by_default: false,
  )
endforeach
