#include "bench/bench.h"

const BenchCase bench_walk_cases[] = { { NULL } };
