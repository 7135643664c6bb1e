#pragma once

/* Takes up the user's locale and the translations. Each program calls this first. */
void bw_locale_init (void);
