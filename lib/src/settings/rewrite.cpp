#include "settings/rewrite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/range/adaptor/reversed.hpp>
#include <cmath>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "fusillade/settings/words.hpp"
#include "settings/lists.hpp"
#include "settings/statements.hpp"

namespace fusillade::detail {
namespace {

bool leads_to(KeyPath start, KeyPath path) {
  return start.size() <= path.size() && std::equal(start.begin(), start.end(), path.begin(), same_word);
}

KeyPath parent_of(KeyPath path) { return path.first(path.size() - 1); }

/// Counted from 0. A step that is no entry's number gives one past any list's end.
std::size_t entry_named(const std::string& step) {
  const double number = number_in(step).value_or(0);
  return number >= 1 && number <= largest_scenario && number == std::floor(number)
             ? static_cast<std::size_t>(number) - 1
             : largest_scenario;
}

Value& made_at(Value& document, KeyPath path) {
  Value* node = &document;
  for (const std::string& step : path) {
    if (node->is_list() && entry_named(step) == node->items.size()) node->items.emplace_back();
    if (!node->is_table() && (!node->is_list() || entry_named(step) >= node->items.size()))
      throw Error(fmt::format("{}: there is no {} to change", joined(path, "."), step));
    node = node->is_list() ? &node->items[entry_named(step)] : &node->at(step);
  }
  return *node;
}

/// Makes the text say what `wanted` has at one path.
class Rewriter {
 public:
  Rewriter(std::string text, const Value& wanted) : text_(std::move(text)), wanted_(wanted) {
    if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
    statements_ = statements_in(text_);
  }

  const std::string& text() const { return text_; }

  /// False unless one key's value holds the path.
  bool change_value(KeyPath path) {
    const auto holder = std::ranges::find_if(
        statements_, [&](const Statement& each) { return !each.is_heading() && leads_to(each.path, path); });
    const Value* const value = holder != statements_.end() ? value_at(wanted_, holder->path) : nullptr;
    if (value == nullptr) return false;
    std::string written = to_toml(*value);
    if (value->is_list_of_tables() && value->items.size() > 1)
      written = fmt::format("[\n  {},\n]", joined(mapped(value->items, to_toml), ",\n  "));
    text_.replace(holder->value_begin, holder->value_end - holder->value_begin, " " + written);
    insert(holder->begin, holder->inner_comments);
    return true;
  }

  void remove(KeyPath path) {
    for (const Statement& each : boost::adaptors::reverse(statements_)) {
      if (!leads_to(path, each.path)) continue;
      const bool blank_before = each.is_heading() && text_.substr(0, each.begin).ends_with("\n\n");
      const std::size_t begin = each.begin - (blank_before ? 1 : 0);
      text_.erase(begin, each.end - begin);
    }
    statements_ = statements_in(text_);
  }

  void add(KeyPath path) {
    const Value& value = *value_at(wanted_, path);
    if (value.is_table() || value.is_list_of_tables()) return insert(end_of_nearest(path), sections(path, value));
    const KeyPath table = parent_of(path);
    const Statement* const neighbour =
        last([&](const Statement& each) { return leads_to(table, each.path) && each.heading_steps <= table.size(); });
    const auto line = [&](std::size_t steps_given) {
      return fmt::format("{} = {}\n", joined(mapped(path.subspan(steps_given), toml_key), "."), to_toml(value));
    };
    if (neighbour != nullptr) return insert(neighbour->end, line(neighbour->heading_steps));
    if (table.empty()) return insert(0, line(0));
    const std::string section = heading(table) + line(table.size());
    const auto inner =
        std::ranges::find_if(statements_, [&](const Statement& each) { return leads_to(table, each.path); });
    const bool has_inner = inner != statements_.end() && inner != statements_.begin();
    insert(has_inner ? std::prev(inner)->end : end_of_nearest(table), section);
  }

 private:
  void insert(std::size_t at, const std::string& lines) {
    text_.insert(at, lines);
    statements_ = statements_in(text_);
  }

  template <class Suits>
  const Statement* last(const Suits& suits) const {
    const auto found = std::find_if(statements_.rbegin(), statements_.rend(), suits);
    return found != statements_.rend() ? &*found : nullptr;
  }

  /// The end of the last section that has most of the path in common, or else of the text.
  std::size_t end_of_nearest(KeyPath path) const {
    for (; !path.empty(); path = parent_of(path)) {
      const Statement* near = last([&](const Statement& each) { return leads_to(path, each.path); });
      if (near == nullptr) continue;
      while (near != &statements_.back() && !near[1].is_heading()) ++near;
      return near->end;
    }
    return text_.size();
  }

  std::string heading(KeyPath path) const {
    const auto is_entry = [&](std::size_t step) { return value_at(wanted_, path.first(step))->is_list(); };
    std::vector<std::string> keys;
    for (std::size_t step = 0; step < path.size(); ++step) {
      if (!is_entry(step)) keys.push_back(toml_key(path[step]));
    }
    return is_entry(path.size() - 1) ? fmt::format("\n[[{}]]\n", joined(keys, "."))
                                     : fmt::format("\n[{}]\n", joined(keys, "."));
  }

  std::string sections(KeyPath path, const Value& value) const {
    std::string lines = value.is_table() ? heading(path) : "";
    std::vector<std::string> entry(path.begin(), path.end());
    entry.emplace_back();
    for (int number = 1; const Value& item : value.items) {
      entry.back() = std::to_string(number++);
      lines += value.is_list() ? sections(entry, item) : fmt::format("{} = {}\n", toml_key(item.key), to_toml(item));
    }
    return lines;
  }

  std::string text_;
  const Value& wanted_;
  std::vector<Statement> statements_;
};

/// Every value that is no table or list, with its path, in an order that does not depend on the text's.
void add_leaves(const Value& value, const std::string& path, std::vector<std::string>& leaves) {
  if (!value.is_table() && value.items.empty()) leaves.push_back(path + '=' + to_toml(value));
  for (int number = 1; const Value& item : value.items)
    add_leaves(item, path + '.' + (value.is_list() ? std::to_string(number++) : folded(item.key)), leaves);
}

/// The parser takes more than the Rewriter understands, so a change is read back before anyone keeps it.
std::string checked(const std::function<std::string()>& rewrite, const Value& wanted, KeyPath path) {
  std::vector<std::string> ours;
  std::vector<std::string> theirs;
  add_leaves(wanted, "", theirs);
  try {
    std::string text = rewrite();
    add_leaves(parse_document(text, ""), "", ours);
    std::ranges::sort(ours);
    std::ranges::sort(theirs);
    if (ours == theirs) return text;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is the same failure
  }
  throw Error(joined(path, ".") + ": the text is laid out in a way that a form cannot change. Change it in the text.");
}

}  // namespace

const Value* value_at(const Value& document, KeyPath path) {
  const Value* node = &document;
  for (const std::string& step : path) {
    const bool is_entry = node->is_list() && entry_named(step) < node->items.size();
    node = is_entry ? &node->items[entry_named(step)] : node->find(step);
    if (node == nullptr) break;
  }
  return node;
}

std::string rewritten_with(std::string_view text, KeyPath path, const Value& value) {
  Value wanted = parse_document(text, "");
  Value& place = made_at(wanted, path);
  place = Value{value.kind, place.key, value.number, value.text, value.items};
  const auto rewrite = [&] {
    Rewriter rewriter(decoded(text, ""), wanted);
    if (!rewriter.change_value(path)) {
      rewriter.remove(path);
      rewriter.add(path);
    }
    return rewriter.text();
  };
  return checked(rewrite, wanted, path);
}

std::string rewritten_without(std::string_view text, KeyPath path) {
  Value wanted = parse_document(text, "");
  const Value* const gone = value_at(wanted, path);
  if (gone == nullptr) return std::string(text);
  Value& parent = made_at(wanted, parent_of(path));
  parent.items.erase(parent.items.begin() + (gone - parent.items.data()));
  // A list that is left out would give way to the stock one.
  if (parent.is_list() && parent.items.empty()) return rewritten_with(text, parent_of(path), parent);
  const auto rewrite = [&] {
    Rewriter rewriter(decoded(text, ""), wanted);
    if (!rewriter.change_value(path)) rewriter.remove(path);
    return rewriter.text();
  };
  return checked(rewrite, wanted, path);
}

}  // namespace fusillade::detail
