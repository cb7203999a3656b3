include(../skips/report.cmake)

foreach(name IN ITEMS explore_test fresh_test)
  add_test(NAME ${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py
    $<TARGET_FILE:microgo> --verbose)
endforeach()

find_program(NODE_PROGRAM node)
find_program(CHROMIUM_PROGRAM NAMES chromium chromium-browser google-chrome)
find_program(FIREFOX_PROGRAM NAMES firefox-esr firefox)

function(microgo_add_browser_test name file browser browser_name)
  if(NODE_PROGRAM AND browser AND EXISTS ${PROJECT_SOURCE_DIR}/web/node_modules)
    add_test(NAME ${name} COMMAND ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/${file}.mjs
      $<TARGET_FILE:microgo> ${browser})
  else()
    microgo_add_missing_test(${name}
      "${browser_name}, Node.js and Playwright, which scripts/test installs")
  endif()
endfunction()

foreach(name IN ITEMS controls_test history_test margin_test page_test play_test published_test)
  microgo_add_browser_test(${name} ${name} ${CHROMIUM_PROGRAM} Chromium)
endforeach()
foreach(name IN ITEMS play_test published_test)
  microgo_add_browser_test(firefox_${name} ${name} ${FIREFOX_PROGRAM} Firefox)
endforeach()
set_tests_properties(page_test PROPERTIES COST 100)
