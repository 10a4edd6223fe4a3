add_executable(train_bots EXCLUDE_FROM_ALL main.cpp self_play.cpp learn.cpp tune.cpp)
sosu_compile_options(train_bots)
target_link_libraries(train_bots PRIVATE sosu_bots)
set_target_properties(train_bots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
