add_library(microgo_play
  analyst.cc
  answer_sgf.cc
  choice.cc
  explanation.cc
  final_count.cc
  gtp.cc
  gtp_board.cc
  handicap.cc
  hunch.cc
  ladder.cc
  lines.cc
  live_analysis.cc
  margin.cc
  puzzle.cc
  review.cc
  review_sgf.cc
  review_text.cc
  score.cc
  sitting.cc
  view.cc
  why.cc
  worksheet.cc)
target_link_libraries(microgo_play PUBLIC microgo_session)
microgo_cold(microgo_play)
set_target_properties(microgo_play PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
