myosu_layer(KNOWS languages)
