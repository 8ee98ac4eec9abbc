myosu_layer(KNOWS spec judges)
