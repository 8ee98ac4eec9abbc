myosu_layer(KNOWS engine render statement)
