sosu_layer(protocol USES sosu_table sosu_study sosu_json)
