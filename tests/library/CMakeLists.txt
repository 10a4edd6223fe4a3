sosu_tests(library sosu::sosu)
