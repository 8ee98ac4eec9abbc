myosu_layer(KNOWS messages)
