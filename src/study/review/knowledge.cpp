#include "study/review/knowledge.hpp"

#include "bots/knowledge/mind.hpp"
#include "number/primality.hpp"
#include "study/learning/syllabus.hpp"

namespace sosu {

PrimeList checked_in_the_head(std::uint64_t checks) {
  PrimeList list;
  for (std::uint64_t n = 2; n <= checks; ++n) {
    if (is_prime(n)) {
      list.primes.emplace_back(n);
    } else if (n <= bots::kMostFactorised) {
      list.composites.emplace_back(n);
    }
  }
  return list;
}

std::optional<Knowledge> Knowledge::make(const BotConfig& config) {
  std::optional<Analyst> analyst = Analyst::make(config);
  if (!analyst) return std::nullopt;
  return Knowledge(config.name, config.list.has_value(), *std::move(analyst), {});
}

Knowledge::Knowledge(std::string level, bool own_list, Analyst analyst, const Rules& rules)
    : level_(std::move(level)), own_list_(own_list), analyst_(std::move(analyst)), rules_(rules) {
  const bots::Mind& mind = analyst_.mind(rules_);
  if (mind.faculties().knows_every_prime) return;
  numbers_ = study::united(mind.repertoire(), checked_in_the_head(mind.faculties().checks));
}

}  // namespace sosu
