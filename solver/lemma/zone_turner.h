// Turns a zone so that all its images lie alike, and share one lemma. For one thread.
#pragma once

#include <array>
#include <tuple>

#include "solver/lemma/zone.h"

namespace microgo {

template <class Word>
class ZoneTurner {
 public:
  explicit ZoneTurner(const ZoneRules<Word>& rules) : rules_(rules) {}

  Zone<Word> LeastImage(const Zone<Word>& zone) {
    Outline& outline = outlines_[Zone<Word>{zone.points}.Hash() % outlines_.size()];
    if (outline.points != zone.points || outline.symmetries == 0) outline = OutlineOf(zone.points);
    Zone<Word> least = rules_.Image(Lowest(outline.symmetries), zone);
    for (const int symmetry : Points(outline.symmetries & (outline.symmetries - 1))) {
      const Zone<Word> image = rules_.Image(symmetry, zone);
      if (std::tie(image.other, image.own) < std::tie(least.other, least.own)) least = image;
    }
    return least;
  }

 private:
  struct Outline {
    Word points = 0;
    uint32_t symmetries = 0;  // a bit for each that gives the least image of those
  };

  Outline OutlineOf(Word points) const {
    Outline outline{points, 1};
    Word least = points;
    for (int symmetry = 1; symmetry < rules_.grid().symmetries(); ++symmetry) {
      const Word image = rules_.grid().Image(symmetry, points);
      if (image < least) outline.symmetries = 0;
      if (image <= least) outline.symmetries |= 1U << symmetry;
      least = std::min(least, image);
    }
    return outline;
  }

  const ZoneRules<Word>& rules_;
  std::array<Outline, 1024> outlines_{};
};

}  // namespace microgo
