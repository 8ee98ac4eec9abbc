myosu_layer(KNOWS format languages report ${games})
