// What a text says, and what became of it when it was checked.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/rules.h"
#include "formats/drawing.h"

namespace microgo::claims {

class Examiner;

enum class Ruling : uint8_t { kConfirmed, kRefuted, kUndecidable };

constexpr Ruling ConfirmedIf(bool holds) { return holds ? Ruling::kConfirmed : Ruling::kRefuted; }

// One board, as text for a terminal and as a figure for a page, which can show more.
struct Diagram {
  std::string caption;
  std::string position;  // as --position takes it
  std::string drawing;
  std::string marked;  // what the text's stars and the figure's triangles mark, if there are any
  Drawing figure;
  std::string key;  // to the figure's other signs

  std::string TextCaption() const { return CaptionWith("*"); }
  std::string FigureCaption() const { return CaptionWith("△") + (key.empty() ? "" : "; " + key); }

 private:
  std::string CaptionWith(const std::string& sign) const {
    return marked.empty() ? caption : caption + "; " + sign + " marks " + marked;
  }
};

// Holds only facts about the game, never ones about the search: no node count, no time, and no line
// or move that a proof happened to choose. That keeps reports the same from run to run.
struct Assessment {
  Ruling ruling = Ruling::kUndecidable;
  std::string evidence;
  std::vector<Diagram> diagrams;
  std::string command;  // to look further
};

enum class Basis : uint8_t {
  kText,            // the words alone fix the position
  kReconstruction,  // it was in a diagram that is lost
};

struct Statement {
  std::string id;  // unique among all sources
  Basis basis;
  std::string claim;  // in our own words
  Assessment (*check)(Examiner& examiner);
};

struct Section {
  std::string title;
  std::string note;  // what its statements share; may be empty
  std::vector<Statement> statements;
};

struct Source {
  std::string id;
  std::string title;
  std::string credit;  // Markdown
  std::string note;
  Rules rules;  // the game that the text is about
  std::vector<Section> sections;
};

}  // namespace microgo::claims
