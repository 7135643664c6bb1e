bench_sources += files('bench-place.c')
