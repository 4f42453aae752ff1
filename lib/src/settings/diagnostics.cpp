#include "fusillade/settings/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/settings/parse.hpp"
#include "fusillade/settings/reader.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {

void add_fault(std::vector<Diagnostic>& faults, Diagnostic fault) {
  constexpr std::size_t most_kept = 200;
  if (faults.size() < most_kept && std::ranges::find(faults, fault.text(), &Diagnostic::text) == faults.end())
    faults.push_back(std::move(fault));
}

void throw_faults(const std::vector<Diagnostic>& faults) { throw_if_any(mapped(faults, &Diagnostic::text)); }

void Diagnostics::reject(const Keys& table, std::string_view key, std::string_view why) {
  const Scope& scope = table.scope();
  if (scope.role == Role::unit_defaults || scope.role == Role::absent || scope.reader.checking_keys_only) return;
  // A default that stands in for a bad value may not suit its neighbours, which is no fault of the user's.
  const auto is_neighbour = [&](const std::string& path) { return !scope.path.empty() && is_under(path, scope.path); };
  if (std::ranges::none_of(scope.reader.refused, is_neighbour))
    add_fault(faults_, scope.fault_at(key, scope.peek(key), why));
}

void Diagnostics::idle_unless(bool matters, const Keys& table, std::string_view key, std::string_view because) {
  if (matters || settings_ == nullptr) return;
  const std::string prefix = table.scope().path_to(key);
  for (Declaration& setting : *settings_) {
    if (setting.idle.empty() && is_under(setting.path, prefix)) setting.idle = because;
  }
}

Setting<bool> Diagnostics::assume(std::string_view kind, std::string_view name, std::string_view what) {
  if (settings_ == nullptr) return {true, {about_, nullptr}};
  const Remarks remarks(about_, &settings_->emplace_back(Declaration{fmt::format("{}.{}", kind, name), Role::remark}));
  remarks.mark(kind == "gap", what);
  return {true, remarks};
}

void Remarks::mark(bool gap, std::string_view why) const {
  if (declaration_ == nullptr) return;
  declaration_->mark = gap ? Mark::gap : Mark::reading;
  declaration_->why = why;
}

void Remarks::only_in(std::span<const std::string_view> engagements) const {
  if (declaration_ == nullptr) return;
  declaration_->engagements.assign(engagements.begin(), engagements.end());
  if (std::ranges::find(engagements, about_->name) != engagements.end()) return;
  declaration_->elsewhere = true;
  declaration_->idle = "it is only for " + listed(declaration_->engagements, "and");
}

void Remarks::idle(std::string_view why) const {
  if (declaration_ != nullptr && declaration_->idle.empty()) declaration_->idle = why;
}

}  // namespace fusillade::detail
