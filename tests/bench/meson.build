benchmark('bench', executable('bench', 'bench.c', dependencies: core), timeout: 600, verbose: true)

benchmark('bench-window', with_display,
  args: [executable('bench-window', 'bench-window.c', dependencies: driver), '--quiet'],
  env: window_env,
  timeout: 600,
  verbose: true,
)
