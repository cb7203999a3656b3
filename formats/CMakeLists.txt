add_library(microgo_formats diagram.cc files.cc notation.cc problem.cc rule_names.cc text.cc
  drawing.cc figure/figure.cc figure/svg.cc figure/tikz.cc
  outputs.cc referee_words.cc rule_words.cc senseis_diagram.cc
  sgf/annotator.cc sgf/charset.cc sgf/komi.cc sgf/reader.cc sgf/record.cc sgf/syntax.cc
  sgf/tokens.cc sgf/value_end.cc sgf/writer.cc)
target_link_libraries(microgo_formats PUBLIC microgo_core absl::str_format PRIVATE absl::cord Iconv::Iconv)
set_target_properties(microgo_formats PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
