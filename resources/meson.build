core_resources = gnome.compile_resources('ww-core-resources', 'core.gresource.xml',
  c_name: 'ww_core',
)

app_resources = gnome.compile_resources('ww-app-resources',
  configure_file(
    input: 'app.gresource.xml.in',
    output: 'app.gresource.xml',
    configuration: {'APP_ID': app_id, 'APP_PATH': app_path},
  ),
  source_dir: ['.', '..'],
  c_name: 'ww_app',
  extra_args: '--manual-register',
)
