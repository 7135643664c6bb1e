bench_sources += files('bench-walk.c')
