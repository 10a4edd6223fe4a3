# One archive holds the public interface and the layers under it, so that an install depends on nothing.
sosu_layer(library)
target_compile_definitions(sosu_library PRIVATE SOSU_BUILDING_LIBRARY)
foreach(layer IN LISTS library_layers)
  target_sources(sosu_library PRIVATE $<TARGET_OBJECTS:sosu_${layer}>)
  add_dependencies(sosu_library sosu_${layer})
endforeach()

# Users get the public header alone.
set_target_properties(sosu_library PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "" OUTPUT_NAME sosu EXPORT_NAME sosu)
target_sources(sosu_library PUBLIC FILE_SET HEADERS
  BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${PROJECT_SOURCE_DIR}/include/sosu/sosu.hpp)
add_library(sosu::sosu ALIAS sosu_library)
