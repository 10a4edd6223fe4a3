sosu_layer(rules USES sosu_number)
