#include "gui/application.h"
#include "model/locale.h"

int
main (int argc, char **argv)
{
  bw_locale_init ();

  g_autoptr (BwApplication) application = bw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
