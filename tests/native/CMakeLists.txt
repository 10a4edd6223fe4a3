sosu_tests(native sosu_native)
