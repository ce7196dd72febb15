project('worldwright', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.64.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.worldwright.Worldwright'
app_path = '/' + app_id.replace('.', '/')

mime_type = 'application/x-worldwright+json'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_PATH', app_path)
config.set_quoted('MIME_TYPE', mime_type)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  # A seed must give the same bits everywhere, which fused multiplication would not.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Worldwright"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wshadow',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wformat-security',
    '-Wvla',
  ),
  language: 'c',
)

core_deps = [
  cc.find_library('m', required: false),
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
  dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system'),
  dependency('harfbuzz', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('libjpeg', include_type: 'system'),
  dependency('libtiff-4', version: '>= 4.5', include_type: 'system'),
  dependency('libexif', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  dependency('libzstd', include_type: 'system'),
]
adwaita = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('epoxy', include_type: 'system'),
]
includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('resources')
subdir('src')

cli = executable('worldwright-cli', 'src/cli/main.c', cli_sources,
  dependencies: core,
  install: true,
)

window = executable('worldwright', 'src/app/main.c',
  dependencies: app,
  install: true,
)

if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
