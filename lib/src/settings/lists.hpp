#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <string>
#include <type_traits>
#include <vector>

namespace fusillade::detail {

/// What a function, or a member, gives for each item. clang 14 cannot compile libstdc++'s std::views::transform.
auto mapped(const auto& items, const auto& of) {
  std::vector<std::decay_t<decltype(std::invoke(of, *items.begin()))>> all;
  for (const auto& item : items) all.push_back(std::invoke(of, item));
  return all;
}

template <class Each>
void add_once(std::vector<Each>& list, std::type_identity_t<Each> one) {
  if (std::ranges::find(list, one) == list.end()) list.push_back(std::move(one));
}

std::string joined(const auto& words, std::string_view between) { return fmt::to_string(fmt::join(words, between)); }

}  // namespace fusillade::detail
