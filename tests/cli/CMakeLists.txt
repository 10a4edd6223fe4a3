sosu_tests(cli sosu_cli)
add_dependencies(cli_tests sosu)
target_compile_definitions(cli_tests PRIVATE SOSU_PROGRAM="$<TARGET_FILE:sosu>")
