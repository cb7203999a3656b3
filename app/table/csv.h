// The rows for a spreadsheet.
#pragma once

#include <string>
#include <vector>

#include "app/table/row.h"

namespace microgo::table {

// Whether it begins with the columns that every release has written.
bool IsCsv(const std::string& text);

// RFC 4180. Text is always quoted and is never a formula; numbers are bare; unknown is empty.
std::string RowsToCsv(const std::vector<Row>& rows);

}  // namespace microgo::table
