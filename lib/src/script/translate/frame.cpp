#include "script/translate/frame.hpp"

#include <span>

namespace fusillade::detail::script {
namespace {

void count_targets(const Node& target, int times, Outline& outline) {
  if (target.kind == Node::name || target.kind == Node::named) {
    const auto number = static_cast<int>(outline.names.size());
    Outline::Name& name = outline.names.try_emplace(target.text, Outline::Name{number}).first->second;
    name.assignments += times;
    name.of_a_loop |= times == 0;
    if (target.kind == Node::name && times == 1) --name.reads;
  }
  if (target.kind != Node::list) return;
  for (const Node& part : target.parts) count_targets(part, times, outline);
}

void look_at(const Node& node, const Node* last, Outline& outline) {
  if (node.kind == Node::assignment || node.kind == Node::function) {
    for (const Node& target : std::span(node.parts).first(node.parts.size() - 1)) count_targets(target, 1, outline);
  }
  if (node.kind == Node::update) count_targets(node.parts[0], 2, outline);
  if (node.kind == Node::for_loop) count_targets(node.parts[0], 0, outline);
  if (node.is(Node::jump, "return") && &node != last) outline.returns_early = true;
  for (const Node& part : node.parts) {
    if (node.kind == Node::block || part.kind == Node::block) look_at(part, last, outline);
  }
}

}  // namespace

Outline::Outline(const Node& function) : names{{result_name, {0}}} {
  look_at(function, &function.parts.back().parts.back(), *this);
  Mentions mentions;
  count_mentions(function, mentions);
  for (auto& [text, name] : names) {
    name.assignments += name.of_a_loop && name.assignments > 0 ? 1 : 0;
    name.reads += mentions[text];
  }
  names.at(result_name).assignments = returns_early ? 2 : 1;
}

void Flow::merge(const Flow& other) {
  if (!other.reachable) return;
  assigned = reachable ? assigned & other.assigned : other.assigned;
  reachable = true;
}

const Outline::Name* Frame::find(const std::string& name) const {
  if (outline == nullptr) return nullptr;
  const auto found = outline->names.find(name);
  return found != outline->names.end() ? &found->second : nullptr;
}

void Frame::explain(const Flow& some, const std::string& why) {
  if (!flow.reachable || some.assigned.empty()) return;
  const boost::dynamic_bitset<> lost = some.assigned - flow.assigned;
  for (std::size_t i = lost.find_first(); i < lost.size(); i = lost.find_next(i)) variables[i].why_unset = why;
}

}  // namespace fusillade::detail::script
