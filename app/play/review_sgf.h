// A review as SGF: a note after each move, a mark on each mistake, and the better moves and the
// refutation as variations.
#pragma once

#include <string>

#include "app/play/review.h"
#include "formats/sgf/record.h"
#include "formats/sgf/writer.h"

namespace microgo::play {

// As a new record.
std::string ReviewToSgf(const Review& review, sgf::Header header = {});

// Added to the record that the game was read from. Moves that are not the record's are a variation.
std::string AnnotateRecord(const Review& review, const sgf::Record& record);

}  // namespace microgo::play
