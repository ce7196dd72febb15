core_sources = [core_resources]

# In order of dependency: each folder includes only those before it.
subdir('base')
subdir('geometry')
subdir('model')
subdir('simulate')
subdir('linework')
subdir('generate')
subdir('edit')
subdir('analyse')
subdir('render')
subdir('formats')
subdir('export')
subdir('cli')

core = declare_dependency(
  link_with: static_library('worldwright-core', core_sources,
    include_directories: includes,
    dependencies: core_deps,
  ),
  include_directories: includes,
  dependencies: core_deps,
)

subdir('app')

app = declare_dependency(
  link_with: static_library('worldwright-app', app_sources, app_resources,
    dependencies: [core, adwaita],
  ),
  dependencies: [core, adwaita],
)
