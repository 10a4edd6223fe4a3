sosu_layer(number USES sosu_support PRIVATE sosu_boost)
