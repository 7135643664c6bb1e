#include "model/error.h"

GQuark
bw_error_quark (void)
{
  return g_quark_from_static_string ("bw-error");
}

int
bw_error_exit_status (const GError *error)
{
  static const int statuses[] = {
    [BW_ERROR_FILE] = 1,
    [BW_ERROR_DISAGREED] = 1,
    [BW_ERROR_INPUT] = 2,
    [BW_ERROR_LIMIT] = 3,
    [BW_ERROR_STOPPED] = BW_EXIT_INTERRUPTED,
  };

  return statuses[error->domain == BW_ERROR ? error->code : BW_ERROR_INPUT];
}
