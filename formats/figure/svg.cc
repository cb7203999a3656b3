#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "formats/figure/figure.h"

namespace microgo {
namespace {

constexpr char kWood[] = "#e3bb6f";
constexpr char kInk[] = "#2b1d0a";
constexpr char kLightInk[] = "#fff";
constexpr const char* kSvgStones[kMaxColours] = {"#161616", "#fbfbf7", "#b3261e", "#1b6e35"};

std::string ForSvg(const std::string& text) {
  return absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

// Centred by hand, since not every renderer honours dominant-baseline.
std::string SvgText(const figure::Words& words) {
  return absl::StrFormat("<text x=\"%d\" y=\"%.1f\" font-size=\"%d\" fill=\"%s\">%s</text>\n",
                         words.centre.x, words.centre.y + 0.36 * words.size, words.size,
                         words.light ? kLightInk : kInk, ForSvg(words.text));
}

std::string SvgPath(const std::vector<figure::Stroke>& strokes, const char* colour, int width) {
  std::string path;
  for (const figure::Stroke& stroke : strokes) {
    for (const figure::Pixel& at : stroke) {
      absl::StrAppend(&path, &at == &stroke.front() ? "M" : "L", at.x, " ", at.y);
    }
  }
  return absl::StrFormat("<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\"/>\n", path,
                         colour, width);
}

std::string SvgCircle(const figure::Disc& disc) {
  return absl::StrFormat("<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\"/>\n",
                         disc.centre.x, disc.centre.y, disc.radius,
                         disc.stone ? kSvgStones[*disc.stone] : kWood, disc.stone ? kInk : "none");
}

}  // namespace

std::string ToSvg(const Drawing& drawing) {
  const figure::Figure figure = figure::LayOut(drawing);
  std::string svg = absl::StrFormat(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1$d\" height=\"%2$d\" "
      "viewBox=\"0 0 %1$d %2$d\" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\" "
      "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
      "<title>%3$s</title>\n"
      "<rect width=\"%1$d\" height=\"%2$d\" rx=\"6\" fill=\"%4$s\"/>\n",
      figure.size.x, figure.size.y, ForSvg(drawing.title), kWood);
  svg += SvgPath(figure.lines, kInk, 1);
  for (const figure::Words& words : figure.margin) svg += SvgText(words);
  for (const figure::Disc& disc : figure.discs) svg += SvgCircle(disc);
  svg += "<g font-weight=\"bold\">\n";
  for (const figure::Words& words : figure.labels) svg += SvgText(words);
  svg += "</g>\n";
  for (const auto& [strokes, light] : figure.signs) {
    svg += SvgPath(strokes, light ? kLightInk : kInk, 2);
  }
  return svg + "</svg>\n";
}

}  // namespace microgo
