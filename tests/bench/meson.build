foreach name : ['bench', 'bench-large']
  benchmark(name, executable(name, name + '.c', 'bench-common.c', dependencies: core),
    timeout: 600,
    verbose: true,
  )
endforeach

benchmark('bench-window', with_display,
  args: [executable('bench-window', 'bench-window.c', dependencies: driver), '--quiet'],
  env: window_env,
  timeout: 600,
  verbose: true,
)
