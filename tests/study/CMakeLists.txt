sosu_tests(study sosu_study)
set_source_files_properties(plan_brute_force.cpp PROPERTIES COMPILE_OPTIONS -O1)
