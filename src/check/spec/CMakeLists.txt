myosu_layer(KNOWS input)
# Cases at the limits hold millions of values.
target_compile_options(myosu_spec PRIVATE $<$<CONFIG:Release>:-O2>)
