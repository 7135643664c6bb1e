layer_sources = files('reach.c')
