sosu_layer(bots USES sosu_solver sosu_notation)

# The trained weights, as the items of an array.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS network/weights.bin)
file(READ network/weights.bin weights HEX)
string(REGEX REPLACE "(..)" "0x\\1," weights "${weights}")
file(CONFIGURE OUTPUT weights.inc CONTENT "${weights}\n")

# The levels' lists, as string literals.
set(lists "")
foreach(level IN ITEMS weak normal strong master)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS knowledge/chosen/${level}.txt)
  file(READ knowledge/chosen/${level}.txt list)
  string(APPEND lists "R\"(${list})\",\n")
endforeach()
file(CONFIGURE OUTPUT chosen.inc CONTENT "${lists}")
target_include_directories(sosu_bots PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Each compiles the same templates for its own instruction set, and needs its loops vectorised.
set_source_files_properties(network/arithmetic_avx2.cpp network/arithmetic_portable.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;$<$<BOOL:${EMSCRIPTEN}>:-msimd128>")
