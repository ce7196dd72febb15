benchmark('bench', executable('bench', 'bench.c', dependencies: core), timeout: 600, verbose: true)
