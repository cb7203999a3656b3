add_library(microgo_book proof_book.cc reading.cc strategies.cc)
target_link_libraries(microgo_book PUBLIC microgo_play PRIVATE microgo_verifier)
microgo_cold(microgo_book)
