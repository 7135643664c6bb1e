/* The bar that offers to go on with a count that was cut off. It looks for one by itself, and
 * stays hidden if there is none. It belongs in a BwWindow. */
#pragma once

#include "engine/question.h"

#include <gtk/gtk.h>

#define BW_TYPE_OFFER (bw_offer_get_type ())
G_DECLARE_FINAL_TYPE (BwOffer, bw_offer, BW, OFFER, GtkBox)

/* Goes on with the count on offer, if that is of @question, which may be NULL. */
void bw_offer_take_if_asked (BwOffer *self, const BwQuestion *question);
