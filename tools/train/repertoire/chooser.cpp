#include "chooser.hpp"

#include <cmath>

#include "number/primality.hpp"

namespace sosu::train {
namespace {

constexpr double kFading = 0.97;
/// With this many uses, a number's own gains count as much as those of its sorts.
constexpr double kUsesToTrust = 150;
/// About what a use gains.
constexpr double kGainOfAUse = 0.1;
/// One listed number in this many is tried in a round.
constexpr int kRetryEvery = 3;

}  // namespace

double Chooser::Record::worth(double errors) const {
  if (games == 0) return 1;
  return (usual_gain + own_gain * uses / (uses + kUsesToTrust) + errors * kGainOfAUse * std::sqrt(uses + 1)) /
         games;
}

Chooser::Chooser(const bots::Network& network, Brief brief, const PrimeList& start, std::uint64_t seed)
    : network_(network),
      brief_(std::move(brief)),
      textbook_(generate_repertoire(syllabus_of(brief_.level.learning),
                                    [](const Natural& value) { return is_prime(value); }),
                brief_.level.faculties),
      candidates_(brief_.most_cards),
      random_(seed) {
  // What the level can check in its head needs no place in its list.
  std::vector<Natural> kept = numbers_of(brief_.kept);
  std::erase_if(kept, [&](const Natural& value) { return value <= brief_.level.faculties.checks; });
  brief_.kept = list_of(std::move(kept));
  for (const Natural& value : numbers_of(brief_.kept)) kept_.insert(strength_of(value, false));
  for (const Natural& value : numbers_of(start)) {
    if (Record* entered = enter(value)) entered->listed = true;
  }
}

Chooser::Record* Chooser::enter(const Natural& value) {
  const Strength strength = strength_of(value, false);
  if (kept_.count(strength) != 0 || value <= brief_.level.faculties.checks) return nullptr;
  const auto [place, is_new] = records_.try_emplace(strength, Record{value});
  return is_new ? &place->second : nullptr;
}

std::vector<Chooser::Record*> Chooser::pick_for_trial() {
  std::vector<Record*> picked;
  std::vector<Record*> outsiders;
  std::vector<Natural> favourites;
  for (auto& [strength, record] : records_) {
    if (!record.listed) {
      outsiders.push_back(&record);
      continue;
    }
    if (is_prime(record.value)) favourites.push_back(record.value);
    if (random_.below(kRetryEvery) == 0) picked.push_back(&record);
  }
  const std::size_t share = std::max<std::size_t>(40, brief_.entries / kRetryEvery);
  std::stable_sort(outsiders.begin(), outsiders.end(),
                   [](const Record* a, const Record* b) { return a->worth(1.5) > b->worth(1.5); });
  outsiders.resize(std::min(outsiders.size(), share));
  picked.insert(picked.end(), outsiders.begin(), outsiders.end());
  for (const Natural& value : candidates_.next(2 * share, favourites, random_)) {
    if (Record* entered = enter(value)) picked.push_back(entered);
  }
  return picked;
}

bots::Mind Chooser::mind_of(std::vector<Natural> chosen) const {
  for (const Natural& value : numbers_of(brief_.kept)) chosen.push_back(value);
  return {list_of(std::move(chosen)), brief_.level.faculties};
}

int Chooser::hold_round(int games) {
  const std::vector<Record*> picked = pick_for_trial();
  std::unordered_set<Strength> tested;
  for (const Record* record : picked) tested.insert(strength_of(record->value, false));
  std::vector<Natural> with;
  std::vector<Natural> without;
  for (auto& [strength, record] : records_) {
    const bool tried = tested.count(strength) != 0;
    if (record.listed || tried) with.push_back(record.value);
    if (record.listed && !tried) without.push_back(record.value);
    // An outsider's record stands, or all would come up for trial again and again.
    for (double* figure : {&record.games, &record.uses, &record.usual_gain, &record.own_gain})
      *figure *= record.listed || tried ? kFading : 1;
    record.games += tried ? games : 0;
  }
  const bots::Mind itself(list(), brief_.level.faculties);
  const std::array<const bots::Mind*, 2> rivals{&itself, &textbook_};
  record(hold_trial({network_,
                     mind_of(std::move(with)),
                     mind_of(std::move(without)),
                     tested,
                     {rivals.data(), rivals.size()},
                     games,
                     random_.next()}));
  return revise_list();
}

void Chooser::record(const std::vector<Use>& uses) {
  for (Mean& mean : sorts_) mean = {kFading * mean.total, kFading * mean.count};
  for (const Use& use : uses)
    sorts_[use.sort] = {sorts_[use.sort].total + use.gain, sorts_[use.sort].count + 1};
  for (const Use& use : uses) {
    Record& used = records_.at(use.strength);
    const double usual = sorts_[use.sort].total / sorts_[use.sort].count;
    used.uses += 1;
    used.usual_gain += usual;
    used.own_gain += use.gain - usual;
  }
}

int Chooser::revise_list() {
  std::vector<Record*> ranked;
  ranked.reserve(records_.size());
  for (auto& [strength, record] : records_) ranked.push_back(&record);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const Record* a, const Record* b) { return a->worth(-1) > b->worth(-1); });
  int joined = 0;
  std::size_t place = kept_.size();
  for (Record* record : ranked) {
    const bool listed = place++ < brief_.entries;
    joined += listed && !record->listed ? 1 : 0;
    record->listed = listed;
  }
  return joined;
}

PrimeList Chooser::list() const {
  std::vector<Natural> numbers = numbers_of(brief_.kept);
  for (const auto& [strength, record] : records_) {
    if (record.listed) numbers.push_back(record.value);
  }
  return list_of(std::move(numbers));
}

}  // namespace sosu::train
