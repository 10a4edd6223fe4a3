cmake_minimum_required(VERSION 3.25)
project(sosu_example LANGUAGES CXX)

# With -DSOSU_GIT_URL=..., Sosu is fetched and built. Otherwise it has to be installed.
if(SOSU_GIT_URL)
  set(SOSU_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
  include(FetchContent)
  FetchContent_Declare(sosu GIT_REPOSITORY ${SOSU_GIT_URL} GIT_TAG ${SOSU_GIT_TAG})
  FetchContent_MakeAvailable(sosu)
else()
  find_package(sosu 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE sosu::sosu)
