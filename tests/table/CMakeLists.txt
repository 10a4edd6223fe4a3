sosu_tests(table sosu_table)
