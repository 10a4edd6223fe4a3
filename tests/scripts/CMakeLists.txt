add_test(NAME scripts COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/supported_systems_test.sh)
