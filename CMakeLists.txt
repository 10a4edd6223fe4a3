cmake_minimum_required(VERSION 3.25)
project(sosu VERSION 0.1.0 DESCRIPTION "Play, judge and study Prime Daifugo" LANGUAGES CXX)

option(SOSU_PROGRAM "Build the sosu program, with its server and web app" ${PROJECT_IS_TOP_LEVEL})
option(SOSU_TESTS "Build the tests" OFF)
option(SOSU_BENCHMARKS "Build the benchmarks" OFF)
option(SOSU_WERROR "Treat warnings as errors" OFF)

include(cmake/Layers.cmake)

# In dependency order: docs/architecture.md says what each layer is for.
set(library_layers support number rules notation solver bots)
set(app_layers study table)

sosu_add_folders(src ${library_layers})
if(EMSCRIPTEN)
  sosu_add_folders(src ${app_layers} wasm)
  return()
endif()

sosu_add_folders(src library)
if(SOSU_PROGRAM)
  sosu_add_folders(src ${app_layers} native server cli)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
if(SOSU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SOSU_BENCHMARKS)
  add_subdirectory(bench)
endif()
