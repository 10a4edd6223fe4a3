sosu_tests(rules sosu_notation)
# Thousands of games are worth optimising.
if(NOT SOSU_SANITIZED)
  set_source_files_properties(random_games_test.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
