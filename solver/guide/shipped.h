// The files in guides/, as the build embeds them.
#pragma once

#include <span>
#include <string_view>

namespace microgo {

std::span<const std::string_view> ShippedGuideFiles();

}  // namespace microgo
