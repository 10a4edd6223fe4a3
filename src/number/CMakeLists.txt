sosu_layer(number USES sosu_support PRIVATE sosu_boost)

# Each compiles the same templates for its own instruction set, so they cannot share a translation unit.
set_source_files_properties(kernels/avx2.cpp kernels/ifma.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Gathering a number's limbs into a vector only to store them delays the next multiplication.
target_compile_options(sosu_number PRIVATE -fno-tree-slp-vectorize)
