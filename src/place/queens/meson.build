layer_sources += files('border.c', 'kernel.c', 'starts.c')
