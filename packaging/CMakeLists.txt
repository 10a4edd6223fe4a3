# What `cmake --install` lays out, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sosu)
install(TARGETS sosu_library EXPORT sosu FILE_SET HEADERS)
install(EXPORT sosu NAMESPACE sosu:: FILE sosu-config.cmake DESTINATION ${config_folder})
write_basic_package_version_file(sosu-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sosu-config-version.cmake DESTINATION ${config_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(NOT SOSU_PROGRAM)
  return()
endif()

# The manuals are written from the same table as --help, so they cannot fall behind it.
add_executable(write_manuals write_manuals.cpp man_page.cpp completion.cpp)
sosu_compile_options(write_manuals)
target_compile_options(write_manuals PRIVATE -O0)
target_link_libraries(write_manuals PRIVATE sosu_cli)
target_compile_definitions(write_manuals PRIVATE SOSU_VERSION="${PROJECT_VERSION}")
add_custom_command(OUTPUT en/sosu.1.gz ja/sosu.1.gz bash/sosu zsh/_sosu
  COMMAND write_manuals
  COMMAND gzip -9nf en/sosu.1 ja/sosu.1
  DEPENDS write_manuals)
add_custom_target(manuals ALL DEPENDS en/sosu.1.gz)

set(built ${CMAKE_CURRENT_BINARY_DIR})
install(TARGETS sosu)
install(FILES ${built}/en/sosu.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${built}/ja/sosu.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/ja/man1)
install(FILES ${built}/bash/sosu DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh searches site-functions only under /usr/local, and vendor-completions under /usr.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL \"/usr\" OR CMAKE_INSTALL_PREFIX MATCHES \"/DEB/.*/usr$\")
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${built}/zsh/_sosu\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC FILES_MATCHING PATTERN *.md PATTERN images EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Sosu developers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Prime Daifugo is the Japanese card game in which cards are laid side by side\nto make primes. Sosu has a web app, a terminal game, a judge, a solver, bots\nand a C++ library.")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
