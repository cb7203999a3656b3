#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "formats/figure/figure.h"

namespace microgo {
namespace {

constexpr const char* kTikzStones[kMaxColours] = {"black", "white", "red!70!black",
                                                  "green!45!black"};

// In TeX's first font encoding the text font lacks some of these; the typewriter has them all.
std::string ForTikz(const std::string& text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\{}$&#^_%~<>|\"").find(c) != std::string_view::npos) {
      absl::StrAppend(&escaped, "{\\ttfamily\\char", static_cast<int>(c), "}");
    } else if (c == '-') {
      escaped += "\\textendash{}";  // as wide as a plus sign
    } else {
      escaped += absl::ascii_iscntrl(c) ? ' ' : c;
    }
  }
  return escaped;
}

std::string TikzPoint(figure::Pixel at) { return absl::StrCat("(", at.x, ",", at.y, ")"); }

std::string TikzPath(const std::vector<figure::Stroke>& strokes) {
  std::string path;
  for (const figure::Stroke& stroke : strokes) {
    for (const figure::Pixel& at : stroke) {
      absl::StrAppend(&path, &at == &stroke.front() ? " " : "--", TikzPoint(at));
    }
  }
  return path + ";\n";
}

}  // namespace

std::string ToTikz(const Drawing& drawing, double millimetres_between_points) {
  constexpr double kPointsInAMillimetre = 72.27 / 25.4;
  constexpr int kFontSize = 10;  // every font has it, so words are set in that and then scaled
  const figure::Figure figure = figure::LayOut(drawing);
  const double pixel = millimetres_between_points * kPointsInAMillimetre / figure::kSpacing;
  const auto node = [&](const figure::Words& words, const char* weight) {
    return absl::StrFormat("\\node[%sscale=%.2f] at %s {%s%s};\n", words.light ? "white," : "",
                           words.size * pixel / kFontSize, TikzPoint(words.centre), weight,
                           ForTikz(words.text));
  };
  std::string tikz = absl::StrFormat(
      "\\begin{tikzpicture}[x=%1$.3fpt,y=-%1$.3fpt,line width=%1$.2fpt,line cap=round,"
      "line join=round,\n  font=\\fontsize{%2$d}{%2$d}\\sffamily]\n"
      "\\useasboundingbox (0,0) rectangle %3$s;\n\\draw%4$s",
      pixel, kFontSize, TikzPoint(figure.size), TikzPath(figure.lines));
  for (const figure::Words& words : figure.margin) tikz += node(words, "");
  for (const auto& [centre, radius, stone] : figure.discs) {
    absl::StrAppend(&tikz, stone ? "\\draw" : "\\path",
                    "[fill=", stone ? kTikzStones[*stone] : "white", "] ", TikzPoint(centre),
                    " circle (", radius, ");\n");
  }
  for (const figure::Words& words : figure.labels) tikz += node(words, "\\bfseries ");
  for (const auto& [strokes, light] : figure.signs) {
    absl::StrAppendFormat(&tikz, "\\draw[%sline width=%.2fpt]%s", light ? "white," : "", 2 * pixel,
                          TikzPath(strokes));
  }
  return tikz + "\\end{tikzpicture}%\n";
}

}  // namespace microgo
