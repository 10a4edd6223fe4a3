sosu_layer(service USES sosu_protocol sosu_table)
