foreach name : ['bench', 'bench-large', 'bench-tiles']
  benchmark(name, executable(name, name + '.c', 'bench-common.c', dependencies: core),
    args: cli,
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
