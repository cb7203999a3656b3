include(../skips/report.cmake)

microgo_add_test(analyst_test SOURCES analyst_test.cc review_test.cc LIBRARIES microgo_play test_support)

# Each of these drives the program from outside, as a player or another program would.
foreach(name explain from_proof gtp sgf terminal)
  add_test(NAME ${name}_test COMMAND Python3::Interpreter
    ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py --verbose)
  set_tests_properties(${name}_test PROPERTIES ENVIRONMENT MICROGO=$<TARGET_FILE:microgo>)
endforeach()

find_program(NODE_PROGRAM node)
if(NODE_PROGRAM AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/node_modules)
  add_test(NAME sabaki_test COMMAND ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/sabaki_test.js)
  set_tests_properties(sabaki_test PROPERTIES ENVIRONMENT MICROGO=$<TARGET_FILE:microgo>)
else()
  microgo_add_missing_test(sabaki_test "Node.js and Sabaki's libraries, which scripts/test installs")
endif()
