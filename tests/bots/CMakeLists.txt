sosu_tests(bots sosu_bots)
