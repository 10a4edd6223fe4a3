sosu_header_library(json nlohmann json.hpp)
sosu_layer(study USES sosu_bots sosu_solver sosu_notation PRIVATE sosu_json)
