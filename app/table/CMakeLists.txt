add_library(microgo_table
  attempt.cc
  cell_work.cc
  csv.cc
  first_move_diagram.cc
  folder.cc
  front_page.cc
  grid.cc
  in_print.cc
  latex.cc
  layout.cc
  markdown_parts.cc
  pending_proofs.cc
  provenance.cc
  row.cc
  row_json.cc
  rule_set_page.cc
  table.cc
  winners_moves.cc)
target_link_libraries(microgo_table PUBLIC microgo_session
  PRIVATE microgo_audit nlohmann_json::nlohmann_json)
microgo_cold(microgo_table)
set_target_properties(microgo_table PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
