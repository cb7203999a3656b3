find_package(CLI11 REQUIRED)

add_executable(microgo
  answer_json.cc
  answer_text.cc
  batch.cc
  bench.cc
  claims.cc
  command.cc
  count.cc
  estimate.cc
  explore.cc
  file_flags.cc
  from_proof.cc
  game_flags.cc
  gtp.cc
  interrupts.cc
  line_reader.cc
  main.cc
  manual.cc
  output.cc
  perft.cc
  play.cc
  player_flags.cc
  puzzle.cc
  replay.cc
  review.cc
  review_json.cc
  rules.cc
  search_flags.cc
  sgf_flags.cc
  solve.cc
  standard_console.cc
  table.cc
  train.cc)
target_link_libraries(microgo PRIVATE
  microgo_claims microgo_session microgo_table microgo_audit
  microgo_estimate microgo_play microgo_book
  microgo_explore absl::cord CLI11::CLI11 nlohmann_json::nlohmann_json)
set_target_properties(microgo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(TARGET microgo-mpi)
  add_dependencies(microgo microgo-mpi)
  set_target_properties(microgo PROPERTIES BUILD_RPATH ${origin})
endif()
microgo_cold(microgo)
# Each batch parses the same large headers, so there are only two.
set_target_properties(microgo PROPERTIES UNITY_BUILD_BATCH_SIZE 21)
