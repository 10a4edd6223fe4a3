sosu_tests(study sosu_study)
