# How a folder under src/ becomes a target.

function(sosu_add_folders parent)
  foreach(folder IN LISTS ARGN)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/${folder}/CMakeLists.txt)
      add_subdirectory(${parent}/${folder})
    endif()
  endforeach()
endfunction()

# The language level and warnings shared by every target of ours.
function(sosu_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi
    # A fused multiply-add rounds differently, and one seed must give one game on every machine.
    -ffp-contract=off
    $<$<BOOL:${SOSU_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these falsely inside std::string and std::variant.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -fno-semantic-interposition)
  endif()
endfunction()

# sosu_layer(NAME [USES targets...] [PRIVATE targets...]) makes sosu_NAME from every .cpp below the folder.
function(sosu_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(sosu_${name} STATIC ${sources})
  sosu_compile_options(sosu_${name})
  target_include_directories(sosu_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(sosu_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()

# Boost is used for its headers alone, in every build, so the headers are all that is looked for.
find_path(SOSU_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED)
add_library(sosu_boost INTERFACE)
target_include_directories(sosu_boost SYSTEM INTERFACE ${SOSU_BOOST_INCLUDE_DIR})
