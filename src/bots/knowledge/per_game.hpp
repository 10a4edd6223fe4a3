// The composite game (合成数大富豪) takes other numbers than the usual one, so a bot has a mind for each.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "rules/permits.hpp"

namespace sosu::bots {

enum class Discipline { Usual, Composite };

inline Discipline discipline_of(const Rules& rules) {
  return allows(rules, PlayKind::Prime) ? Discipline::Usual : Discipline::Composite;
}

/// The one for the composite game is made when it is first needed.
template <class Thing>
class PerGame {
 public:
  using Make = std::function<std::shared_ptr<const Thing>(Discipline)>;

  explicit PerGame(Make make) : make_(std::move(make)), usual_(make_(Discipline::Usual)) {}

  const Thing& under(const Rules& rules) const {
    if (discipline_of(rules) == Discipline::Usual) return *usual_;
    std::call_once(made_, [&] { composite_ = make_(Discipline::Composite); });
    return *composite_;
  }

 private:
  Make make_;
  std::shared_ptr<const Thing> usual_;
  mutable std::once_flag made_;
  mutable std::shared_ptr<const Thing> composite_;
};

}  // namespace sosu::bots
