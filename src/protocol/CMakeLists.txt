sosu_header_library(json nlohmann json.hpp)
sosu_layer(protocol USES sosu_table sosu_study sosu_json)
