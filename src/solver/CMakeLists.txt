sosu_layer(solver USES sosu_rules)
