myosu_layer(KNOWS core)
