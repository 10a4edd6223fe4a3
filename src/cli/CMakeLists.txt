find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

sosu_layer(cli USES sosu_native sosu_server sosu_protocol fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE sosu_boost CLI11::CLI11 PkgConfig::libedit)
target_compile_definitions(sosu_cli PRIVATE BOOST_PROCESS_USE_STD_FS SOSU_VERSION="${PROJECT_VERSION}")
# CLI11 and Asio are slow to optimise. Not -O0: the linker would give the whole program its unoptimised std::string.
set_source_files_properties(arguments.cpp arena/child_process.cpp PROPERTIES
  COMPILE_OPTIONS $<IF:$<BOOL:${SOSU_SANITIZED}>,-O0,-O1>)

add_executable(sosu main.cpp)
sosu_compile_options(sosu)
target_link_libraries(sosu PRIVATE sosu_cli)
set_target_properties(sosu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
