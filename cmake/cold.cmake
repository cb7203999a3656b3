# For targets whose time goes in the solver and the checker, so that optimising them would only slow
# the build. Most of what is left is parsing libraries' headers, which is done once for all.
file(CONFIGURE OUTPUT common_headers.cc CONTENT "")
add_library(common_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/common_headers.cc)
target_link_libraries(common_headers PRIVATE microgo_settings absl::statusor nlohmann_json::nlohmann_json)
target_compile_options(common_headers PRIVATE -O0)
target_precompile_headers(common_headers PRIVATE
  <chrono> <filesystem> <fstream> <map> <mutex> <random> <set> <span> <thread>
  <absl/algorithm/container.h> <absl/container/flat_hash_map.h> <absl/status/statusor.h>
  <absl/strings/str_cat.h> <absl/strings/str_format.h> <absl/strings/str_join.h>
  <absl/strings/str_split.h> <nlohmann/json.hpp>)

function(microgo_cold target)
  target_link_libraries(${target} PRIVATE microgo_settings nlohmann_json::nlohmann_json)
  # A program must be compiled as the libraries are, or the compiler would refuse their headers.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${target} PRIVATE -O0 ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  target_precompile_headers(${target} REUSE_FROM common_headers)
endfunction()
