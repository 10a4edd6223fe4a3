find_path(SOSU_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
sosu_layer(table USES sosu_bots sosu_notation sosu_rules)
target_include_directories(sosu_table SYSTEM PUBLIC ${SOSU_JSON_INCLUDE_DIR})
