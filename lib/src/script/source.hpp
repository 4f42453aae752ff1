#pragma once

#include <compare>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace fusillade::detail::script {

/// A game file, or a dice question, as UTF-8.
struct Source {
  std::string path;
  std::string text;
};

struct Place {
  const Source* source = nullptr;
  int offset = 0;

  int line() const;
  Place after(std::size_t bytes) const { return {source, offset + static_cast<int>(bytes)}; }
  auto operator<=>(const Place&) const = default;  // NOLINT(modernize-use-nullptr): it misreads its own "< 0"
};

/// "file:line:column: message", then the line, and a mark under the place.
std::string located(Place place, std::string_view message);

/// Thrown for one thing that is wrong in a file. With no message, it only follows from one that was reported.
struct Mistake {
  Place place{};
  std::string message{};
};

/// All that is wrong with a game, so that its author can mend several things at once.
class Mistakes {
 public:
  /// Keeps the first at each place. Throws Error once there are too many to read.
  void add(const Mistake& mistake, const std::string& further_lines = "");
  /// Runs `work`, and gives false if it threw a Mistake.
  bool attempt(const auto& work) {
    try {
      work();
      return true;
    } catch (const Mistake& mistake) {
      add(mistake);
      return false;
    }
  }
  void throw_if_any() const;

 private:
  std::set<Place> places_;
  std::vector<std::string> texts_;
};

/// A word as a message quotes it.
std::string quoted(std::string_view word);

}  // namespace fusillade::detail::script
