#include "check/spec/model/format.hpp"

namespace myosu::format {

std::vector<Data*> rows_below(const Format& format, Data* row, int outer, int scope) {
  if (scope == outer) return {row};
  const Scope& inner = format.scopes[scope];
  std::vector<Data*> rows;
  for (Data* parent : rows_below(format, row, outer, inner.parent)) {
    std::vector<Data>& items = parent[format.variables[inner.owner].slot].items;
    for (std::size_t at = 0; at < items.size(); at += inner.variables.size())
      rows.push_back(&items[at]);
  }
  return rows;
}

std::vector<Data*> slots_below(const Format& format, Data* row, int outer, int variable) {
  const Variable& wanted = format.variables[variable];
  std::vector<Data*> slots = rows_below(format, row, outer, wanted.scope);
  std::erase_if(slots, [&](const Data* own) { return !present(format, wanted, own); });
  for (Data*& slot : slots) slot += wanted.slot;
  return slots;
}

std::vector<Data*> slots_of(const Format& format, Data& input, int variable) {
  return slots_below(format, input.items.data(), 0, variable);
}

bool holds_lists(const Format& format, const Scope& scope) {
  return std::ranges::any_of(
      scope.variables, [&](int id) { return format.variables[id].kind == Variable::Kind::rows; });
}

}  // namespace myosu::format
