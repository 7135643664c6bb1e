#include "model/locale.h"

#include "config.h"

#include <libintl.h>
#include <locale.h>
#include <stdlib.h>

void
bw_locale_init (void)
{
  /* For a program that runs from its build folder. */
  const char *folder = getenv ("BOARDWALK_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : BW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
