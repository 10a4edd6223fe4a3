sosu_tests(notation sosu_notation)
