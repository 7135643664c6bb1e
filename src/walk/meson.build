layer_sources = files('walk.c')
