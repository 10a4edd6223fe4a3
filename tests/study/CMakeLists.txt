sosu_tests(study sosu_study)
set_source_files_properties(plan_brute_force.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_sources(study_tests PRIVATE ../solver/brute_force.cpp)
