#include "app/explore/page.h"

#include <algorithm>

#include "absl/strings/escaping.h"
#include "absl/strings/str_replace.h"
#include "app/audit/sha256.h"
#include "app/explore/findings.h"
#include "app/explore/web_files.h"

namespace microgo::explore {
namespace {

std::string Base64(std::string_view bytes) { return absl::Base64Escape(std::string(bytes)); }

std::string TextOf(std::string_view name) { return std::string(WebFiles().at(name)); }

// With no "<", no string can end the <script> element that holds it.
std::string ForScript(const Json& json) {
  return absl::StrReplaceAll(Dump(json), {{"<", "\\u003c"}});
}

// The scripts import each other by name, as they would from a server.
Json ImportMap() {
  Json imports;
  for (const auto& [name, bytes] : WebFiles()) {
    if (!name.starts_with("page/") || !name.ends_with(".js")) continue;
    imports[std::string(name)] = "data:text/javascript;base64," + Base64(bytes);
  }
  return {{"imports", imports}};
}

}  // namespace

std::string MakePage(const Game& game, const PageContents& contents) {
  const std::string module = TextOf("module/solver.wasm.gz");
  const Json data = {{"protocol", kProtocolVersion},
                     {"solver", audit::Sha256(module)},
                     {"line", LineToJson(game)},
                     {"numbering", contents.numbering},
                     {"caption", contents.caption},
                     {"findings", contents.survey.findings},
                     {"published", contents.published.ToJson()},
                     {"site", contents.links},
                     {"worker", TextOf("module/worker.js")},
                     {"module", Base64(module)}};
  // All in one pass, so that a caption cannot be taken for a placeholder.
  return absl::StrReplaceAll(TextOf("page/index.html"), {{"@STYLE@", TextOf("page/style.css")},
                                                         {"@IMPORTS@", ForScript(ImportMap())},
                                                         {"@DATA@", ForScript(data)},
                                                         {"@VERSION@", MICROGO_VERSION}});
}

}  // namespace microgo::explore
