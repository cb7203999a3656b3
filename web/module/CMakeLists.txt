# The solver as WebAssembly. scripts/build-explorer configures this; the native build never does.
cmake_minimum_required(VERSION 3.20)
project(microgo_module LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_BUILD_TYPE Release)
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
get_filename_component(root ../.. ABSOLUTE)
add_compile_options(-fwasm-exceptions)
set(CMAKE_SYSTEM_PROCESSOR wasm32)

set(ABSL_PROPAGATE_CXX_STD ON CACHE BOOL "")
add_subdirectory(${ABSEIL_SOURCE_DIR} abseil EXCLUDE_FROM_ALL)
# Emscripten takes -Os to forbid all inlining, even if -O3 follows.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# What the top-level project gives the folders below. Debian's xxhash.h holds all its
# code, and nothing that the module calls needs zstd.
set(PROJECT_SOURCE_DIR ${root})
foreach(header nlohmann xxhash.h zstd.h zstd_errors.h)
  file(COPY /usr/include/${header} DESTINATION ${CMAKE_BINARY_DIR}/include)
endforeach()
set(XXHASH_INCLUDE_DIR ${CMAKE_BINARY_DIR}/include)
set(ZSTD_INCLUDE_DIR ${CMAKE_BINARY_DIR}/include)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${CMAKE_BINARY_DIR}/include)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
add_library(microgo_settings INTERFACE)
target_include_directories(microgo_settings INTERFACE ${root})
target_compile_definitions(microgo_settings INTERFACE
  MICROGO_VERSION="web" XXH_INLINE_ALL XXH_VECTOR=0)
add_compile_options(-msimd128 -include ${CMAKE_CURRENT_SOURCE_DIR}/older_library.h
  -ffile-prefix-map=${root}/=)
# What cmake/cold.cmake leaves unoptimised must be small here.
function(microgo_cold target)
  target_compile_options(${target} PRIVATE -Os)
endfunction()
foreach(folder core formats solver app/play)
  add_subdirectory(${root}/${folder} ${folder} EXCLUDE_FROM_ALL)
endforeach()
# Emscripten turns SSE2 into WebAssembly's own vector instructions. Nothing else may have the flag:
# Abseil's hash tables would differ in layout from those of its library, and loop for ever.
target_compile_options(portable_kernels PRIVATE -msse2)

set(explore ${root}/app/explore)
set(requests ${explore}/findings.cc ${explore}/reply.cc ${explore}/view.cc)
add_executable(solver exports.cc system_calls.cc ${requests})
target_link_libraries(solver PRIVATE microgo_play nlohmann_json::nlohmann_json)
# These mostly write JSON, so they parse its library once, and are compiled for size.
set_source_files_properties(${requests} PROPERTIES UNITY_GROUP requests)
set_target_properties(solver PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_options(solver PRIVATE -Os)
set_target_properties(solver PROPERTIES SUFFIX .wasm)
# The linker wants to be told of each function that worker.js supplies.
file(WRITE ${CMAKE_BINARY_DIR}/imports.js "mergeInto(LibraryManager.library, {progress: function() {}});")
target_link_options(solver PRIVATE -O2 -fwasm-exceptions -msimd128 --no-entry -sSTANDALONE_WASM
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB --js-library=${CMAKE_BINARY_DIR}/imports.js)
