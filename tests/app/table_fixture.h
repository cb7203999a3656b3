// A table in a folder of its own, for each test.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "app/audit/results.h"
#include "app/table/grid.h"
#include "app/table/table.h"
#include "formats/files.h"

namespace microgo::table {

inline std::vector<Game> CellsOf(const std::string& boards, const std::string& rules = "microgo") {
  return MakeGrid(ParseBoards(boards).value(), ParseRuleSets(rules).value()).value();
}

inline std::string Replaced(std::string text, const std::string& old_text,
                            const std::string& new_text) {
  const size_t at = text.find(old_text);
  EXPECT_NE(at, std::string::npos) << old_text;
  return text.replace(at, old_text.size(), new_text);
}

inline std::string Message(const absl::Status& status) { return std::string(status.message()); }

class Table : public testing::Test {
 protected:
  void SetUp() override {
    std::string name = std::filesystem::temp_directory_path() / "microgo-table-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    // Limits that no search here comes near, unless a test lowers them.
    plan_ = {.folder = name,
             .time_limit = 1000,
             .move_time_limit = 1000,
             .options = {.threads = 1, .memory = 64 << 20, .interrupt = &interrupt_}};
    listener_.searching = [this](const std::string& what) { searched_.push_back(what); };
    listener_.warning = [this](const std::string& message) { warnings_.push_back(message); };
  }
  void TearDown() override { std::filesystem::remove_all(plan_.folder); }

  absl::StatusOr<Report> Make(const std::string& boards, const std::string& rules = "microgo") {
    searched_.clear();
    warnings_.clear();
    plan_.cells = CellsOf(boards, rules);
    return MakeTable(plan_, listener_);
  }
  Row MakeRow(const std::string& board, const std::string& rules = "microgo") {
    return Make(board, rules).value().rows.at(0);
  }

  std::string Read(const std::string& name = "results.jsonl") const {
    return ReadFile(plan_.folder / name, 1 << 24).value();
  }
  void Write(const std::string& name, const std::string& bytes) const {
    std::ofstream(plan_.folder / name, std::ios::binary) << bytes;
  }
  bool Has(const std::string& name) const { return std::filesystem::exists(plan_.folder / name); }
  std::vector<std::string> CheckerFailures() const {
    return audit::VerifyResults(plan_.folder).failures;
  }

  std::atomic<bool> interrupt_ = false;
  Plan plan_;
  Listener listener_;
  std::vector<std::string> searched_;
  std::vector<std::string> warnings_;
};

}  // namespace microgo::table
