set(hot_sources capture_in_atari/connections.cc capture_in_atari/random_games.cc checking/layout.cc
  microgo_article/lost_figures.cc checking/quick_line.cc checking/smallest.cc)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

add_library(microgo_claims
  ${hot_sources}
  beginners_guide/capturing.cc
  beginners_guide/guide.cc
  beginners_guide/liberties.cc
  capture_in_atari/combinations.cc
  capture_in_atari/consequences.cc
  capture_in_atari/diagrams.cc
  capture_in_atari/page.cc
  checking/checks.cc
  checking/examiner.cc
  checking/general_checks.cc
  folder.cc
  markdown.cc
  microgo_article/article.cc
  microgo_article/on_2x2.cc
  microgo_article/on_3x3.cc
  microgo_article/on_4x4.cc
  report.cc
  checking/wording.cc)
target_link_libraries(microgo_claims PUBLIC microgo_session PRIVATE absl::algorithm_container)
# The rest only puts words together, and takes longer to optimise than to run.
target_compile_options(microgo_claims PRIVATE -O0)
