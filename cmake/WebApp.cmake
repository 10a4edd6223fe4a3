# Bundles the web app and writes it out as one C++ file, so that the program needs no files beside it.

option(SOSU_WEB "Build the web app into the program (needs Node, and `npm ci --omit=dev` in web/)" ON)

function(sosu_embed_web_app output)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedFiles.cmake)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(bundle ${PROJECT_BINARY_DIR}/web)
  set(bundling)
  set(sources)
  if(SOSU_WEB)
    find_program(SOSU_NODE NAMES node nodejs REQUIRED)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/src/* ${web}/static/*)
    list(APPEND sources ${web}/build.mjs ${web}/package-lock.json)
    set(bundling COMMAND ${SOSU_NODE} ${web}/build.mjs ${bundle})
  endif()
  # Rewritten only when it differs, so that deleting a source also rebuilds the bundle.
  set(source_list ${CMAKE_CURRENT_BINARY_DIR}/web_sources.txt)
  file(CONFIGURE OUTPUT ${source_list} CONTENT "${sources}")

  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundle}
    ${bundling}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${bundle} -DOUTPUT=${output} -P ${script}
    DEPENDS ${sources} ${source_list} ${script}
    COMMENT "Embedding the web app"
    VERBATIM)
endfunction()
