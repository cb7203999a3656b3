# Writes OUTPUT, a source file that holds every guide in GUIDE_DIR. Run with cmake -P.
# With EVERY_BOARD it leaves out those for one board.
include(${CMAKE_CURRENT_LIST_DIR}/string_view.cmake)
file(GLOB guides "${GUIDE_DIR}/*.guide")
set(function ShippedGuideFiles)
if(EVERY_BOARD)
  list(FILTER guides EXCLUDE REGEX "[0-9]x[0-9]+\\.guide$")
  set(function GuideFilesForEveryBoard)
endif()
set(entries "")
foreach(guide IN LISTS guides)
  microgo_string_view("${guide}" view)
  string(APPEND entries "      ${view},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <vector>

#include \"solver/guide/shipped.h\"

std::span<const std::string_view> microgo::${function}() {
  static const std::vector<std::string_view> files = {
${entries}  };
  return files;
}
")
