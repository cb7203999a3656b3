add_library(microgo_public OBJECT microgo.cc)
target_link_libraries(microgo_public PRIVATE microgo_session microgo_verifier)
target_include_directories(microgo_public PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
microgo_cold(microgo_public)

if(SKBUILD OR MICROGO_TESTS)
  add_subdirectory(python)
endif()
if(SKBUILD)
  return()
endif()

# Shared, and with all else hidden, so that a program which uses it needs none of our dependencies.
add_library(microgo_library SHARED)
add_library(microgo::microgo ALIAS microgo_library)
target_link_libraries(microgo_library PRIVATE microgo_public)
target_include_directories(microgo_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(microgo_library INTERFACE cxx_std_17)
# The structs may gain fields in a minor version, which programs then have to be compiled for.
set_target_properties(microgo_library PROPERTIES OUTPUT_NAME microgo EXPORT_NAME microgo
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
