#include "app/claims/markdown.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "app/claims/checking/wording.h"

namespace microgo::claims {
namespace {

std::string Escaped(const std::string& text) {
  return absl::StrReplaceAll(text, {{"*", "\\*"}, {"|", "\\|"}});
}

std::string Paragraph(const std::string& text) { return text.empty() ? "" : "\n" + text + "\n"; }

std::string Overview(const Report& report, const Source& source) {
  std::string table = "\n| Claim | Verdict | In short |\n|---|---|---|\n";
  for (const Entry& entry : report.entries) {
    if (entry.source != &source) continue;
    const Ruling ruling = entry.assessment.ruling;
    const char* const stress = ruling == Ruling::kConfirmed ? "" : "**";
    absl::StrAppend(&table, "| [", entry.statement->id, "](#", entry.statement->id, ") | ", stress,
                    NameOf(ruling), stress, " | ", Escaped(entry.statement->claim), " |\n");
  }
  return table;
}

std::string Diagrams(const Entry& entry, Boards boards) {
  const std::vector<Diagram>& diagrams = entry.assessment.diagrams;
  std::string text;
  for (size_t i = 0; i < diagrams.size(); ++i) {
    const Diagram& diagram = diagrams[i];
    if (boards == Boards::kText) {
      absl::StrAppend(&text, Paragraph(Escaped(diagram.TextCaption()) + ":"),
                      Paragraph("```text\n" + diagram.drawing + "```"));
    } else {
      text += Paragraph(absl::StrCat("![", diagram.position, "](", FigureFile(entry, i), ") ",
                                     Escaped(diagram.FigureCaption()), "."));
    }
  }
  return text;
}

// `place` says where the claim is from, for one that is not under its own section.
std::string Details(const Entry& entry, Boards boards, const std::string& place = "") {
  const Assessment& assessment = entry.assessment;
  const bool rebuilt = entry.statement->basis == Basis::kReconstruction;
  return absl::StrCat(Paragraph("#### " + entry.statement->id), Paragraph(place),
                      Paragraph("> " + Escaped(entry.statement->claim)),
                      Paragraph(absl::StrCat("**", NameOf(assessment.ruling), "**",
                                             rebuilt ? ", on a reconstruction. " : ". ",
                                             Escaped(assessment.evidence))),
                      Diagrams(entry, boards),
                      Paragraph("To look further: `" + assessment.command + "`"));
}

std::string Refutations(const Report& report, Boards boards) {
  std::string text;
  for (const Entry& entry : report.entries) {
    if (entry.assessment.ruling != Ruling::kRefuted) continue;
    text +=
        Details(entry, boards,
                absl::StrCat("From [", entry.source->title, "](#source-", entry.source->id, "):"));
  }
  return text.empty() ? "" : Paragraph("## What is refuted") + text;
}

}  // namespace

std::string ToMarkdown(const Report& report, Boards boards) {
  std::string page = absl::StrCat(
      kPageTitle, "\n", Paragraph(Summary(report)),
      Paragraph(absl::StrCat(
          "`microgo claims` computes every verdict and writes this page. The claims are in our own "
          "words, and \"best\" has [a measure](#how-moves-are-ranked). ",
          boards == Boards::kText ? "In the diagrams X is Black and O is White."
                                  : "A stone bears the number of the move that played it.")),
      Refutations(report, boards), Paragraph("## How moves are ranked"), Paragraph(kMeasure));
  const Source* source = nullptr;
  const Section* section = nullptr;
  for (const Entry& entry : report.entries) {
    if (entry.source != source) {
      source = entry.source;
      absl::StrAppend(&page, Paragraph("<a id=\"source-" + source->id + "\"></a>"),
                      Paragraph("## " + source->title), Paragraph(source->credit),
                      Paragraph(source->note), Overview(report, *source));
    }
    if (entry.section != section) {
      section = entry.section;
      absl::StrAppend(&page, Paragraph("### " + section->title), Paragraph(section->note));
    }
    if (entry.assessment.ruling != Ruling::kRefuted) page += Details(entry, boards);
  }
  return page;
}

std::string FigureFile(const Entry& entry, size_t diagram) {
  return absl::StrCat(kFigureFolder, "/", entry.statement->id, "-", diagram + 1, ".svg");
}

}  // namespace microgo::claims
