variables = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-criticals',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}
test_env = environment(variables)
# GTK's file chooser and the GL driver leak, with stacks too short to tell them by. The driver checks
# instead that a closed window frees its session and canvas, and so all its maps and blocks.
window_env = environment(variables + {'LSAN_OPTIONS': 'detect_leaks=0'})

support = declare_dependency(
  link_with: static_library('test-support',
    'support/ww-browser.c',
    'support/ww-pictures.c',
    'support/ww-test.c',
    dependencies: core,
  ),
  include_directories: include_directories('support'),
  dependencies: core,
)

subdir('fuzz')

foreach name : [
  'generate/worlds',
  'analyse/faults',
  'analyse/route',
  'base/numbers',
  'base/output',
  'cli/commands',
  'edit/history',
  'edit/levels',
  'edit/paint',
  'edit/people',
  'edit/places',
  'export/page',
  'export/players',
  'export/sheets',
  'export/table',
  'export/tile-art',
  'formats/chunks',
  'formats/fantasy-world',
  'formats/json',
  'formats/realms',
  'formats/wwmap',
  'generate/settings',
  'generate/tile-worlds',
  'geometry/grid',
  'geometry/mesh',
  'render/picture',
  'render/styles',
  'source/rules',
]
  folder = name.split('/')[0]
  file = 'test-' + name.split('/')[1]
  test(name, executable(file, folder / file + '.c', dependencies: support),
    env: test_env,
    depends: cli,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

driver = declare_dependency(
  link_with: static_library('test-driver', 'support/ww-driver.c', dependencies: [app, support]),
  dependencies: [app, support],
)
with_display = find_program('with-display')

foreach name : ['charts', 'files', 'games', 'tools', 'views']
  test('app' / name, with_display,
    args: executable('test-' + name, 'app/test-' + name + '.c', dependencies: driver),
    env: window_env,
    depends: [cli, compiled_schemas],
    # Two xvfb-run that start together can pick the same display.
    is_parallel: false,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

subdir('bench')
