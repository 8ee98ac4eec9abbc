myosu_layer(KNOWS edits spec report ${games})
