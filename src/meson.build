core_sources = [core_resources]
# These are compiled a second time for AVX2. See base/ww-lanes.h.
lane_sources = []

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

wide = []
if host_machine.cpu_family() == 'x86_64'
  wide = static_library('worldwright-wide', lane_sources,
    c_args: ['-mavx2', '-DWW_EIGHT_LANES'],
    include_directories: includes,
    dependencies: core_deps,
  )
endif

core = declare_dependency(
  link_with: static_library('worldwright-core', core_sources, lane_sources,
    link_whole: wide,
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
