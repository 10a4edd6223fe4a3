sosu_layer(tournament USES sosu_support)

sosu_header_library(lemon lemon matching.h)
target_link_libraries(sosu_tournament PRIVATE sosu_lemon)
# LEMON 1.3.1 calls members of std::allocator that C++20 removed.
set_source_files_properties(matching.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-std=c++17;-O1" COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES)
