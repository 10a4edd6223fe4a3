sosu_tests(support sosu_support)
