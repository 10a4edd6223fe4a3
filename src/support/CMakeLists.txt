sosu_layer(support)
