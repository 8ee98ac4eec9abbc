myosu_layer(KNOWS languages report ${games})
