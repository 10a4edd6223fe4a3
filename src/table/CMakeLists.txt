sosu_layer(table USES sosu_study sosu_notation sosu_rules)
