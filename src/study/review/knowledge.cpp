#include "study/review/knowledge.hpp"

#include <algorithm>

#include "bots/knowledge/mind.hpp"
#include "number/primality.hpp"

namespace sosu {
namespace {

void learn_number(std::vector<Natural>& ascending, const Natural& value) {
  const auto place = std::lower_bound(ascending.begin(), ascending.end(), value);
  if (place == ascending.end() || *place != value) ascending.insert(place, value);
}

}  // namespace

std::optional<Knowledge> Knowledge::make(const BotConfig& config) {
  std::optional<Analyst> analyst = Analyst::make(config);
  if (!analyst) return std::nullopt;
  return Knowledge(config.name, config.list.has_value(), *std::move(analyst), {});
}

Knowledge::Knowledge(std::string level, bool own_list, Analyst analyst, const Rules& rules)
    : level_(std::move(level)), own_list_(own_list), analyst_(std::move(analyst)), rules_(rules) {
  const bots::Mind& mind = analyst_.mind(rules_);
  if (mind.faculties().knows_every_prime) return;
  numbers_ = mind.repertoire();
  for (std::uint64_t n = 2; n <= mind.faculties().checks; ++n) {
    if (is_prime(n)) {
      learn_number(numbers_->primes, n);
    } else if (n <= bots::kMostFactorised) {
      learn_number(numbers_->composites, n);
    }
  }
}

bool Knowledge::knows(const Play& play, PlayKind kind) const {
  if (!numbers_ || (kind != PlayKind::Prime && kind != PlayKind::Composite)) return true;
  const std::vector<Natural>& known = kind == PlayKind::Prime ? numbers_->primes : numbers_->composites;
  return std::binary_search(known.begin(), known.end(), value_of(play.number));
}

Analyst Knowledge::analyst_knowing(std::span<const Play> plays) const {
  if (plays.empty()) return analyst_;
  PrimeList list = analyst_.mind(rules_).repertoire();
  for (const Play& play : plays) {
    learn_number(play.factors.empty() ? list.primes : list.composites, value_of(play.number));
  }
  return *Analyst::make({level_, std::move(list)});
}

}  // namespace sosu
