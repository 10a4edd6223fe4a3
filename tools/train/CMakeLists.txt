find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(sosu_train EXCLUDE_FROM_ALL ${sources})
sosu_compile_options(sosu_train)
target_link_libraries(sosu_train PRIVATE sosu_bots CLI11::CLI11)
set_target_properties(sosu_train PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# CLI11 is slow to optimise.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
