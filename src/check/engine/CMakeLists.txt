myosu_layer(KNOWS input)
