sosu_layer(wasm USES sosu_service)

# A bare module with no Emscripten script: web/workers/engine.ts is all the glue that it needs.
add_executable(sosu_module main.cpp)
sosu_compile_options(sosu_module)
target_link_libraries(sosu_module PRIVATE sosu_wasm)
set_target_properties(sosu_module PROPERTIES
  OUTPUT_NAME sosu SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(sosu_module PRIVATE
  -Oz --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=2097152 -sFILESYSTEM=0
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

# Only the searches are worth their size in download.
foreach(target IN ITEMS notation study table protocol service wasm module)
  if(TARGET sosu_${target})
    target_compile_options(sosu_${target} PRIVATE -Oz)
  endif()
endforeach()
