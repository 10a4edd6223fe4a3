sosu_tests(service sosu_service)
