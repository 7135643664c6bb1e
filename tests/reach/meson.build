bench_sources += files('bench-reach.c')
