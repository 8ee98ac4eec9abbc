myosu_layer(KNOWS games)
