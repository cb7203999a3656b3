# The rest of this folder is compiled only into the page's module, by web/module/CMakeLists.txt.
set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${web} ${web}/page/*.js ${web}/page/*.css
  ${web}/page/*.html ${web}/module/worker.js ${web}/module/*.wasm.gz)
list(TRANSFORM files PREPEND ${web}/ OUTPUT_VARIABLE paths)
set(script ${PROJECT_SOURCE_DIR}/cmake/embed_web_files.cmake)
add_custom_command(
  OUTPUT web_files.cc
  COMMAND ${CMAKE_COMMAND} -DWEB_DIR=${web} "-DFILES=${files}" -DOUTPUT=web_files.cc -P ${script}
  DEPENDS ${paths} ${script}
  VERBATIM)

set(rows ${PROJECT_SOURCE_DIR}/results/results.jsonl)
set(script ${PROJECT_SOURCE_DIR}/cmake/embed_results.cmake)
add_custom_command(
  OUTPUT published_rows.cc
  COMMAND ${CMAKE_COMMAND} -DROWS=${rows} -DOUTPUT=published_rows.cc -P ${script}
  DEPENDS ${rows} ${script}
  VERBATIM)

add_library(microgo_web_files published_rows.cc web_files.cc)
target_link_libraries(microgo_web_files PRIVATE microgo_settings)

# Compiled in the program's own batches, which parse nlohmann-json anyway.
add_library(microgo_explore INTERFACE)
target_sources(microgo_explore INTERFACE findings.cc page.cc published.cc survey.cc)
target_link_libraries(microgo_explore INTERFACE
  microgo_audit microgo_session microgo_table microgo_web_files nlohmann_json::nlohmann_json)

# Never built here, but this way the linter knows how to read them.
add_library(microgo_module_sources OBJECT EXCLUDE_FROM_ALL reply.cc view.cc)
target_link_libraries(microgo_module_sources PRIVATE microgo_play nlohmann_json::nlohmann_json)
