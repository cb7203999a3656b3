# These search by themselves. The rest only puts words together.
add_library(microgo_claim_searches OBJECT capture_in_atari/connections.cc capture_in_atari/random_games.cc
  checking/layout.cc checking/quick_line.cc checking/smallest.cc microgo_article/lost_figures.cc)
target_link_libraries(microgo_claim_searches PRIVATE microgo_session absl::algorithm_container)
target_compile_options(microgo_claim_searches PRIVATE $<$<CONFIG:Release>:-O2>)

add_library(microgo_claims
  $<TARGET_OBJECTS:microgo_claim_searches>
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
microgo_cold(microgo_claims)
set_target_properties(microgo_claims PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
