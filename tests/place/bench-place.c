#include "bench/bench.h"

const BenchCase bench_place_cases[] = { { NULL } };
