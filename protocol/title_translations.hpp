#pragma once

#include "protocol/class.hpp"

namespace physroom::protocol {

/// Picks the translations of titles for one list of scenes or lessons. The list must fit in a message, so
/// those that come after the first 12 kB are left out.
class TitleTranslations {
 public:
  std::vector<Translation> take(const std::vector<Translation>& all, std::string_view title,
                                std::string_view topic = {}) {
    constexpr std::size_t most_bytes = 12000;
    constexpr std::size_t overhead_bytes = 64;
    std::vector<Translation> taken;
    for (const auto& each : all) {
      if (each.original != "title" && each.original != title && each.original != topic) continue;
      bytes_ += overhead_bytes + each.original.size() + each.text.size();
      if (bytes_ <= most_bytes) taken.push_back(each);
    }
    return taken;
  }

 private:
  std::size_t bytes_ = 0;
};

}  // namespace physroom::protocol
