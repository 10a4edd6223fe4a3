file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sosu_bench ${sources})
sosu_compile_options(sosu_bench)
target_link_libraries(sosu_bench PRIVATE sosu_native sosu_study sosu_flint PkgConfig::primesieve)
set_target_properties(sosu_bench PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(load)

add_executable(sosu_forecast_signs calibration/signs.cpp)
sosu_compile_options(sosu_forecast_signs)
target_link_libraries(sosu_forecast_signs PRIVATE sosu_study)
set_target_properties(sosu_forecast_signs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
