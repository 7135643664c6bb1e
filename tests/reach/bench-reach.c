#include "bench/bench.h"

const BenchCase bench_reach_cases[] = { { NULL } };
