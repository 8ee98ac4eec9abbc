myosu_layer(KNOWS api driver)
