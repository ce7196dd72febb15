schema = configure_file(
  input: 'worldwright.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': app_path},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
compiled_schemas = custom_target('gschemas.compiled',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
