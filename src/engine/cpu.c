#include "engine/cpu.h"

const char *const bw_kernel_names[] = { "portable", "avx2", "avx512", NULL };

BwKernel
bw_cpu_best_kernel (void)
{
#if BW_X86_KERNELS
  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("fma")
      || !__builtin_cpu_supports ("bmi") || !__builtin_cpu_supports ("bmi2")
      || !__builtin_cpu_supports ("popcnt"))
    return BW_KERNEL_PORTABLE;
  if (!__builtin_cpu_supports ("avx512f") || !__builtin_cpu_supports ("avx512bw")
      || !__builtin_cpu_supports ("avx512dq") || !__builtin_cpu_supports ("avx512vl"))
    return BW_KERNEL_AVX2;
  return BW_KERNEL_AVX512;
#else
  return BW_KERNEL_PORTABLE;
#endif
}
