find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(primesieve REQUIRED IMPORTED_TARGET GLOBAL primesieve>=11)

# FLINT 2 ships no pkg-config file.
find_path(SOSU_FLINT_INCLUDE_DIR flint/fmpz.h REQUIRED)
find_library(SOSU_FLINT_LIBRARY flint REQUIRED)
find_library(SOSU_GMP_LIBRARY gmp REQUIRED)
add_library(sosu_flint INTERFACE)
target_include_directories(sosu_flint SYSTEM INTERFACE ${SOSU_FLINT_INCLUDE_DIR})
target_link_libraries(sosu_flint INTERFACE ${SOSU_FLINT_LIBRARY} ${SOSU_GMP_LIBRARY})

sosu_layer(native USES sosu_solver PRIVATE sosu_flint PkgConfig::primesieve TBB::tbb)

# FLINT's headers define macros, such as ulong, that must not reach other files.
set_source_files_properties(flint.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
