myosu_layer(KNOWS edits format report ${games})
