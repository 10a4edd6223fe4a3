sosu_tests(bots sosu_bots)

# secrecy_test.cpp listens to every question that the bots put to the number layer.
foreach(symbol IN ITEMS _ZN4sosu8is_primeEm _ZN4sosu8is_primeERKNS_7NaturalE _ZN4sosu6factorERKNS_7NaturalERNS_6BudgetE)
  target_link_options(bots_tests PRIVATE LINKER:--wrap=${symbol})
endforeach()
