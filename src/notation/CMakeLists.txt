sosu_layer(notation USES sosu_rules PRIVATE sosu_boost)
