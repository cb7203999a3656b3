// A folder of results: results.jsonl, which is the record, the proofs that it names, and the pages
// that are made from it.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "app/table/row.h"
#include "formats/outputs.h"

namespace microgo::table {

// Whether microgo table has written to this folder.
bool HoldsATable(const std::filesystem::path& folder);
// Whether a path within such a folder is one that only the table may write.
bool KeepsForItself(const std::filesystem::path& name);

class Folder {
 public:
  // Makes it if need be, and keeps other runs out of it. Changes nothing in one that it refuses.
  static absl::StatusOr<std::unique_ptr<Folder>> Open(const std::filesystem::path& path);

  // Only reads, and so takes no lock.
  static absl::StatusOr<std::vector<Row>> RowsIn(const std::filesystem::path& path);

  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  const std::filesystem::path& path() const { return path_; }
  // Null if the cell has none. Valid until the next change.
  const Row* Find(const Game& cell) const;

  // Refuses a row whose diagram or page would take the place of someone else's file.
  absl::Status CheckPagesOf(const Row& row) const;

  // Saves a row with the bytes of its new proofs, by file, and removes the proofs that it no longer
  // names. However that ends, the folder has either the old row and its proofs or the new.
  using Proofs = std::map<std::string, std::string>;
  absl::Status Put(const Row& row, const Proofs& proofs = {});

  // Copies a proof to where nothing replaces it. Returns that path, or "" if there is no such file.
  absl::StatusOr<std::string> SetAside(const std::string& name) const;

  // The CSV, the LaTeX, the diagrams and the Markdown.
  absl::Status WritePages() const;

 private:
  struct Entry {
    Row row;
    std::string line;  // as it was read, so that a row that is left alone keeps every field
  };

  explicit Folder(std::filesystem::path path) : path_(std::move(path)) {}

  absl::Status Lock();
  absl::Status ReadRows();
  absl::Status CheckPagesAreOurs() const;
  absl::Status FinishWhatAKillLeft() const;
  void Insert(Entry entry);
  absl::Status Replace(const Row& row, const Proofs& proofs);
  // Atomically, and not at all if the file holds these bytes already.
  absl::Status WritePage(const std::string& name, std::string_view bytes, Recogniser ours) const;

  std::filesystem::path path_;
  int lock_ = -1;
  std::vector<Entry> entries_;  // in the order of the table
};

}  // namespace microgo::table
