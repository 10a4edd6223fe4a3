sosu_layer(solver USES sosu_rules sosu_notation)
