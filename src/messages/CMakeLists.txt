myosu_layer()
