find_package(SQLiteCpp REQUIRED)

sosu_tests(server sosu_server SQLiteCpp)
add_dependencies(server_tests sosu)
target_compile_definitions(server_tests PRIVATE SOSU_PROGRAM="$<TARGET_FILE:sosu>")
