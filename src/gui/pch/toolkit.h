/* Compiled once, since reading it is most of the time that each file of the window takes. */
#include <adwaita.h>
