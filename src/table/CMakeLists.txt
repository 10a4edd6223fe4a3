sosu_header_library(json nlohmann json.hpp)
sosu_layer(table USES sosu_study sosu_bots sosu_notation sosu_rules sosu_json)
