variables = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-criticals',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LANGUAGE': 'C',
  'WW_PREFIX': get_option('prefix'),
  'WW_BUILD': meson.project_build_root(),
  'TSAN_OPTIONS': 'detect_deadlocks=0:suppressions=' + meson.current_source_dir() / 'races.supp',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}
test_env = environment(variables)
# GTK's file chooser and the GL driver leak, with stacks too short to tell them by. The driver checks
# instead that a closed window frees its session and canvas, and so all its maps and blocks.
window_env = environment(variables + {'LSAN_OPTIONS': 'detect_leaks=0'})

# By default they run in the barest locale. The other has a decimal comma, and is made here, as few
# systems have it installed.
add_test_setup('plain', env: {'LC_ALL': 'C'}, is_default: true)
add_test_setup('comma',
  env: {'LC_ALL': 'de_DE.UTF-8', 'LOCPATH': meson.project_build_root() / 'locales', 'WW_TEST_COMMA': '1'},
)

subdir('fuzz')

# The tests read our JSON with a parser that is not ours.
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')

support = declare_dependency(
  link_with: static_library('test-support',
    'support/ww-browser.c',
    'support/ww-pictures.c',
    'support/ww-test.c',
    dependencies: [fuzzing, json_glib],
  ),
  include_directories: include_directories('support'),
  dependencies: [fuzzing, json_glib],
)

foreach name : [
  'generate/worlds',
  'analyse/faults',
  'analyse/overview',
  'analyse/route',
  'base/backup',
  'base/numbers',
  'base/output',
  'cli/commands',
  'cli/page-options',
  'cli/plan-commands',
  'cli/region-commands',
  'cli/replacing',
  'cli/stocking',
  'cli/values',
  'cli/write-back',
  'edit/authorship',
  'edit/cell-fog',
  'edit/districts',
  'edit/drawing-land',
  'edit/drawn',
  'edit/groups',
  'edit/history',
  'edit/imported-water',
  'edit/levels',
  'edit/moving-land',
  'edit/one-world',
  'edit/paint',
  'edit/party',
  'edit/people',
  'edit/places',
  'edit/plans',
  'edit/realm-locations',
  'edit/redaction',
  'edit/rivers',
  'edit/snapping',
  'export/book-page',
  'export/foundry',
  'export/gis',
  'export/key',
  'export/page',
  'export/phone',
  'export/players',
  'export/sheets',
  'export/table',
  'export/tile-art',
  'export/vault',
  'export/writing-back',
  'formats/art',
  'formats/azgaar',
  'formats/chunks',
  'formats/damage',
  'formats/elevation',
  'formats/fantasy-world',
  'formats/html-text',
  'formats/json',
  'formats/json-layout',
  'formats/pictures',
  'formats/realms',
  'formats/releases',
  'formats/style-files',
  'formats/tiled',
  'formats/tiled-objects',
  'formats/watabou',
  'formats/wwmap',
  'generate/chart-terrain',
  'generate/details',
  'generate/dungeons',
  'generate/encounters',
  'generate/languages',
  'generate/region-maps',
  'generate/religions',
  'generate/random-tables',
  'generate/settings',
  'generate/stock',
  'generate/tile-worlds',
  'generate/towns',
  'geometry/grid',
  'geometry/mesh',
  'geometry/searches',
  'model/units',
  'render/drawn-styles',
  'render/hex-crawl',
  'render/label-looks',
  'render/labels',
  'render/path-data',
  'render/picture',
  'render/rasterizer',
  'render/realm-chart',
  'render/shapes-and-stamps',
  'render/styles',
  'render/symbol-art',
  'source/manual',
  'source/rules',
  'source/translations',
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

faults = declare_dependency(
  sources: 'support/ww-faults.c',
  link_args: ['-Wl,--wrap=cairo_set_tolerance', '-Wl,--wrap=cairo_show_page'],
)

test('export/drawing', executable('test-drawing', 'export/test-drawing.c', dependencies: [support, faults]),
  env: test_env,
  depends: cli,
  protocol: 'tap',
  timeout: 300,
)

test('app/session', executable('test-session', 'app/test-session.c', dependencies: [app, support]),
  env: test_env,
  depends: compiled_schemas,
  protocol: 'tap',
  timeout: 300,
)

driver = declare_dependency(
  link_with: static_library('test-driver', 'support/ww-driver.c', dependencies: [app, support]),
  dependencies: [app, support, dependency('x11', include_type: 'system')],
)
with_display = find_program('with-display')

if get_option('b_sanitize') == 'thread'
  wrapping = []
  foreach name : [
    'g_atomic_rc_box_release_full', 'g_cond_wait', 'g_idle_add_full', 'g_mutex_lock',
    'g_mutex_unlock', 'g_once_impl', 'g_once_init_enter', 'g_once_init_leave', 'g_task_new',
    'g_task_run_in_thread', 'g_thread_pool_new', 'g_thread_pool_push',
  ]
    wrapping += '-Wl,--wrap=' + name
  endforeach
  driver = declare_dependency(sources: 'support/ww-tsan.c', link_args: wrapping, dependencies: driver)
endif

foreach name : [
  'building',
  'charts',
  'closing',
  'decorating',
  'desktop',
  'detailing',
  'files',
  'game-files',
  'games',
  'imports',
  'lettering',
  'number-fields',
  'other-programs',
  'page-view',
  'party-tool',
  'players-view',
  'players-window',
  'printing',
  'random-input',
  'safety',
  'selection',
  'sidebar',
  'sketching',
  'snap-tools',
  'start',
  'stock-dialogs',
  'style-editor',
  'threads',
  'toasts',
  'tools',
  'views',
]
  test('app' / name, with_display,
    args: executable('test-' + name, 'app/test-' + name + '.c', dependencies: [driver, faults]),
    env: window_env,
    depends: [cli, window, compiled_schemas, manual],
    # They mostly wait, so they begin first and the others fill the time.
    priority: 1,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

test('desktop/install', with_display,
  args: executable('test-install', 'desktop/test-install.c', dependencies: support),
  env: window_env,
  depends: [cli, window, translations[0], translated_files],
  protocol: 'tap',
  timeout: 300,
)

subdir('bench')
