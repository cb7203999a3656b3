# Writes OUTPUT, a source file that holds the file INPUT. Run with cmake -P.
include(${CMAKE_CURRENT_LIST_DIR}/string_view.cmake)
microgo_string_view("${INPUT}" view)
file(WRITE "${OUTPUT}" "#include \"solver/lemma/zone_file.h\"

std::string_view microgo::BuiltInZoneFile() { return ${view}; }
")
