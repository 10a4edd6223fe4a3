find_package(GTest REQUIRED)

# sosu_tests(NAME targets...) makes NAME_tests from every .cpp below the folder.
function(sosu_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  sosu_compile_options(${name}_tests)
  # Test bodies gain nothing from the optimiser, and compile three times faster without it.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE
    SOSU_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data" $<$<BOOL:${SOSU_SANITIZED}>:SOSU_SANITIZED>)
  target_link_libraries(${name}_tests PRIVATE GTest::gtest_main ${ARGN})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
