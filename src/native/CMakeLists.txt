find_package(Threads REQUIRED)

sosu_layer(native USES sosu_solver PRIVATE Threads::Threads)
