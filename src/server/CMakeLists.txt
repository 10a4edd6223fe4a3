find_package(PkgConfig REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libsodium REQUIRED IMPORTED_TARGET libsodium)

sosu_layer(server USES sosu_events
  PRIVATE sosu_boost SQLiteCpp spdlog::spdlog PkgConfig::libsodium Threads::Threads)

include(${PROJECT_SOURCE_DIR}/cmake/WebApp.cmake)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
sosu_embed_web_app(${embedded})
target_sources(sosu_server PRIVATE ${embedded})

# Each is compiled alone: one because it changes with the web app, the other because Beast is slow to compile.
set_source_files_properties(${embedded} network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(network.cpp PROPERTIES COMPILE_OPTIONS $<IF:$<BOOL:${SOSU_SANITIZED}>,-O0,-O1>)
