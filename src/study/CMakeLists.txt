sosu_layer(study USES sosu_bots sosu_solver sosu_notation)
