common = declare_dependency(
  link_with: static_library('bench-common', 'bench-common.c', dependencies: core),
  dependencies: core,
)
bench = executable('bench', 'bench.c', dependencies: common)
bench_window = executable('bench-window', 'bench-window.c', dependencies: [common, driver])

foreach cells : ['100000', '1000000']
  benchmark('bench-' + cells, bench, args: [cli, cells], env: test_env, timeout: 900)
  benchmark('bench-window-' + cells, with_display,
    args: [bench_window, '--quiet', '-m=thorough', cells],
    env: window_env,
    depends: window,
    timeout: 900,
  )
endforeach

benchmark('bench-draft', with_display,
  args: [bench_window, '--quiet', 'draft'],
  env: window_env,
  depends: window,
  timeout: 900,
)

foreach name : ['bench-document', 'bench-drawn', 'bench-large', 'bench-libraries', 'bench-page', 'bench-plans', 'bench-tiles']
  benchmark(name, executable(name, name + '.c', dependencies: [common, json_glib]),
    args: cli,
    env: test_env,
    timeout: 900,
  )
endforeach
