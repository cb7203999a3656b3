# Writes OUTPUT, a source file that holds every guide in GUIDE_DIR. Run with cmake -P.
include(${CMAKE_CURRENT_LIST_DIR}/string_view.cmake)
file(GLOB guides "${GUIDE_DIR}/*.guide")
set(entries "")
foreach(guide IN LISTS guides)
  microgo_string_view("${guide}" view)
  string(APPEND entries "      ${view},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <vector>

#include \"solver/guide/shipped.h\"

std::span<const std::string_view> microgo::ShippedGuideFiles() {
  static const std::vector<std::string_view> files = {
${entries}  };
  return files;
}
")
