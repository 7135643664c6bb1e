layer_sources = files('place.c')
