# How a folder under src/ becomes a target.

function(sosu_add_folders parent)
  foreach(folder IN LISTS ARGN)
    add_subdirectory(${parent}/${folder})
  endforeach()
endfunction()

# The language level and warnings shared by every target of ours.
function(sosu_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF)
  if(NOT EMSCRIPTEN)
    # So that users can link the library into a shared one.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi
    # A fused multiply-add rounds differently, and one seed must give one game on every machine.
    -ffp-contract=off
    $<$<BOOL:${SOSU_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these falsely inside std::string and std::variant.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -fno-semantic-interposition)
    # A unity batch includes each .cpp, which GCC then takes for a header.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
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

# sosu_header_library(NAME FOLDER FILE) makes sosu_NAME for a library that is used for its headers alone.
function(sosu_header_library name folder file)
  find_path(SOSU_${name}_HEADERS ${folder}/${file} PATHS /usr/include /usr/local/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(headers ${SOSU_${name}_HEADERS})
  if(EMSCRIPTEN)
    # Show it that one folder: the system's C library lies beside it, and would shadow Emscripten's.
    set(headers ${PROJECT_BINARY_DIR}/headers)
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${SOSU_${name}_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
  endif()
  add_library(sosu_${name} INTERFACE)
  target_include_directories(sosu_${name} SYSTEM INTERFACE ${headers})
endfunction()

sosu_header_library(boost boost multiprecision/cpp_int.hpp)
