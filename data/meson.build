datadir = get_option('datadir')
names = {
  'APP_ID': app_id,
  'APP_PATH': app_path,
  'BINDIR': get_option('prefix') / get_option('bindir'),
  'MIME_TYPE': mime_type,
  'VERSION': meson.project_version(),
}

schema = configure_file(
  input: 'worldwright.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
compiled_schemas = custom_target('gschemas.compiled',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

translated_files = []
foreach file : [
  ['worldwright.desktop.in', '.desktop', 'desktop', 'applications'],
  ['worldwright.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['worldwright.mime.xml.in', '.xml', 'xml', 'mime' / 'packages'],
]
  translated_files += i18n.merge_file(
    input: configure_file(input: file[0], output: file[0], configuration: names),
    output: app_id + file[1],
    type: file[2],
    po_dir: '..' / 'po',
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

configure_file(
  input: 'worldwright.thumbnailer.in',
  output: app_id + '.thumbnailer',
  configuration: names,
  install_dir: datadir / 'thumbnailers',
)

foreach icon, place : {
  'worldwright.svg': 'scalable' / 'apps' / app_id + '.svg',
  'worldwright-symbolic.svg': 'symbolic' / 'apps' / app_id + '-symbolic.svg',
  'worldwright-map.svg': 'scalable' / 'mimetypes' / app_id + '.Map.svg',
}
  install_data('..' / 'resources' / 'icons' / icon, rename: place, install_dir: datadir / 'icons' / 'hicolor')
endforeach

manual_pages = []
foreach page : [
  'manual',
  'drawing',
  'symbols',
  'labels',
  'styles',
  'page',
  'worlds',
  'regions',
  'stocking',
  'grids',
  'hex-crawls',
  'plans',
  'realms',
  'tile-worlds',
  'tiled',
  'exports',
  'other-programs',
  'importing',
  'command-line',
  'file-format',
  'installing',
  'performance',
]
  manual_pages += files('..' / 'docs' / page + '.md')
endforeach

manual_pictures = []
foreach picture : [
  'atlas.jpg',
  'chart.jpg',
  'dungeon.jpg',
  'ink-page.png',
  'ink.jpg',
  'parchment.jpg',
  'political.jpg',
  'region.jpg',
  'tiles.jpg',
  'town.jpg',
  'watercolour.jpg',
  'window.jpg',
]
  manual_pictures += files('..' / 'docs' / picture)
endforeach

manual = custom_target('manual',
  input: manual_pages,
  depend_files: manual_pictures,
  output: 'manual.html',
  command: [find_program('..' / 'build-aux' / 'manual'), find_program('markdown_py'), '@INPUT@'],
  capture: true,
  install: true,
  install_dir: datadir / 'worldwright',
)

install_man('worldwright.1', 'worldwright-cli.1')
