myosu_layer(KNOWS engine)
