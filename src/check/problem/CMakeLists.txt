myosu_layer(KNOWS edits statement report ${games})
