sosu_tests(solver sosu_solver sosu_notation)
