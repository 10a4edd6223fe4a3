cmake_minimum_required(VERSION 3.25)
project(sosu VERSION 0.1.0 DESCRIPTION "Play, judge and study Prime Daifugo" LANGUAGES CXX)

option(SOSU_PROGRAM "Build the sosu program, with its server and web app" ${PROJECT_IS_TOP_LEVEL})
option(SOSU_TESTS "Build the tests" OFF)
option(SOSU_BENCHMARKS "Build the benchmarks" OFF)
option(SOSU_WERROR "Treat warnings as errors" OFF)

include(cmake/Layers.cmake)

# In dependency order: docs/architecture.md says what each layer is for.
set(portable_layers support number rules notation solver bots study table)
set(host_layers native server cli)

sosu_add_folders(src ${portable_layers})
if(SOSU_PROGRAM)
  sosu_add_folders(src ${host_layers})
endif()
if(SOSU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SOSU_BENCHMARKS)
  add_subdirectory(bench)
endif()
