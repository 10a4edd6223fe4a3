#include "bots/levels.hpp"

#include <algorithm>
#include <array>

#include "bots/knowledge/chosen.hpp"
#include "bots/policy/simple_bots.hpp"
#include "bots/search/searching_bot.hpp"
#include "number/primality.hpp"

namespace sosu::bots {
namespace {

constexpr std::array<Level, 7> kLevels = {{
    {"random", Learning::Least, {30, 5}, Method::Random},
    {"weak", Learning::Weak, {30, 5}, Method::Beginner},
    {"normal", Learning::Normal, {100, 5}, Method::CarefulPlan},
    {"planner", Learning::Strong, {200, 13}, Method::Plan},
    {"strong", Learning::Strong, {200, 13}, Method::Search, 6000},
    {"master", Learning::Master, {300, 29}, Method::Search, 45000},
    {"oracle", Learning::Strong, {200, 13, 3, true}, Method::Search, 2000},
}};

/// A list need not hold what its level can check, so a level that is made to check less memorises those
/// primes.
PrimeList memorised_by(const Level& level, std::uint64_t checks) {
  PrimeList list = chosen_repertoire(level.learning);
  for (std::uint64_t n = checks + 1; n <= level.faculties.checks; ++n) {
    const auto place = std::lower_bound(list.primes.begin(), list.primes.end(), n);
    if (is_prime(n) && (place == list.primes.end() || *place != n)) list.primes.emplace(place, n);
  }
  return list;
}

std::shared_ptr<const Bot> make_specialist(const Level& level, const BotConfig& config,
                                           Discipline discipline) {
  Mind mind = make_mind(level, config, discipline);
  switch (level.method) {
    case Method::Random: return make_random_bot(std::move(mind));
    case Method::Beginner: return make_weak_bot(std::move(mind));
    case Method::CarefulPlan: return make_planning_bot(std::move(mind), kCarefulStyle);
    case Method::Plan: return make_planning_bot(std::move(mind), kPlannerStyle);
    case Method::Search: break;
  }
  return std::make_shared<SearchingBot>(std::move(mind), config.work.value_or(level.work));
}

class AllRounder final : public Bot {
 public:
  AllRounder(const Level& level, const BotConfig& config)
      : bots_([level, config](Discipline discipline) { return make_specialist(level, config, discipline); }) {
  }

  Action choose(const SeatView& view, std::span<const Event> history, std::uint64_t seed,
                const StopCheck& stop) const override {
    return bots_.under(view.rules).choose(view, history, seed, stop);
  }

 private:
  PerGame<Bot> bots_;
};

}  // namespace

const Level* find_level(std::string_view name) {
  const auto* level =
      std::find_if(kLevels.begin(), kLevels.end(), [&](const Level& l) { return l.name == name; });
  return level == kLevels.end() ? nullptr : level;
}

Mind make_mind(const Level& level, const BotConfig& config, Discipline discipline) {
  Faculties faculties = level.faculties;
  faculties.discipline = discipline;
  faculties.checks = std::min(config.checks.value_or(faculties.checks), kMaxChecks);
  // The baselines keep to their syllabus, so that figures measured against them last.
  const bool baseline = level.method == Method::Random || level.method == Method::Plan;
  if (!config.list && !baseline && discipline == Discipline::Usual)
    return {memorised_by(level, faculties.checks), faculties};
  if (!config.list) {
    return {generate_repertoire(syllabus_of(level.learning, discipline),
                                [](const Natural& n) { return is_prime(n); }),
            faculties};
  }
  if (!config.list_has_short_primes) faculties.shortest_guess = 2;
  faculties.knows_every_prime = false;
  return {*config.list, faculties};
}

}  // namespace sosu::bots

namespace sosu {

std::span<const std::string_view> bot_levels() {
  static constexpr std::array<std::string_view, 5> kOffered = {"weak", "normal", "strong", "master",
                                                               "oracle"};
  return kOffered;
}

std::span<const std::string_view> bot_names() {
  static constexpr auto kNames = [] {
    std::array<std::string_view, bots::kLevels.size()> names;
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = bots::kLevels[i].name;
    return names;
  }();
  return kNames;
}

std::uint64_t usual_work(std::string_view name) {
  const bots::Level* level = bots::find_level(name);
  return level == nullptr ? 0 : level->work;
}

std::shared_ptr<const Bot> make_bot(std::string_view name) {
  return make_bot(BotConfig{std::string(name)});
}

std::shared_ptr<const Bot> make_bot(const BotConfig& config) {
  const bots::Level* level = bots::find_level(config.name);
  return level == nullptr ? nullptr : std::make_shared<bots::AllRounder>(*level, config);
}

}  // namespace sosu
