# Writes OUTPUT, a source file that holds the rows of ROWS. Run with cmake -P.
include(${CMAKE_CURRENT_LIST_DIR}/string_view.cmake)
file(READ "${ROWS}" rows)
# Most of a row tells how it was made, which a page does not need and would take long to read.
string(REGEX REPLACE ", \"command\": [^\n]*(, \"settles\": \\[[^]]*\\])[^\n]*" "\\1}" rows "${rows}")
file(WRITE "${OUTPUT}.jsonl" "${rows}")
microgo_string_view("${OUTPUT}.jsonl" view)
file(WRITE "${OUTPUT}" "#include \"app/explore/web_files.h\"

std::string_view microgo::explore::PublishedRows() { return ${view}; }
")
