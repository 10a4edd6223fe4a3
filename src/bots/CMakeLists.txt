sosu_layer(bots USES sosu_solver sosu_notation)
