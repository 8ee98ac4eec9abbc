myosu_layer(KNOWS problem)
