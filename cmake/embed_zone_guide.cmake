# Writes OUTPUT, a source file that holds FILES, which are zone guides. Run with cmake -P.
include(${CMAKE_CURRENT_LIST_DIR}/string_view.cmake)
set(cases "")
foreach(file IN LISTS FILES)
  get_filename_component(family "${file}" NAME_WE)
  microgo_string_view("${file}" view)
  string(APPEND cases "  if (family == \"${family}\") return ${view};\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"solver/lemma/zone_file.h\"

std::string_view microgo::BuiltInZoneFile(std::string_view family) {
${cases}  return {};
}
")
