myosu_layer(KNOWS spec)
