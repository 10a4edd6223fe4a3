# sosu_fuzzer(NAME targets...) makes NAME_fuzzer from NAME.cpp. scripts/fuzz runs every one, starting from
# seeds/NAME/ and with the words in seeds/NAME.dict.
add_custom_target(fuzzers)
function(sosu_fuzzer name)
  add_executable(${name}_fuzzer ${name}.cpp)
  sosu_compile_options(${name}_fuzzer)
  target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name}_fuzzer)
endfunction()

sosu_fuzzer(play sosu_notation)
sosu_fuzzer(record sosu_notation)
sosu_fuzzer(list sosu_study)
sosu_fuzzer(message sosu_service)
target_include_directories(message_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
