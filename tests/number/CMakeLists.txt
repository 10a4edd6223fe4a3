find_library(SOSU_GMP_LIBRARY gmp REQUIRED)

sosu_tests(number sosu_number ${SOSU_GMP_LIBRARY})
