#include "variety.hpp"

#include <algorithm>

#include "bots/levels.hpp"
#include "number/primality.hpp"

namespace sosu::train {
namespace {

using bots::Learning;

template <class Item, std::size_t kCount>
Item one_of(const std::array<Item, kCount>& items, Random& random) {
  return items[random.below(kCount)];
}

std::string random_option(Random& random) {
  const auto options = rule_options();
  const RuleOption& option = options[random.below(static_cast<int>(options.size()))];
  std::string value;
  if (option.most == 0) {
    value = option.words[random.below(static_cast<int>(option.words.size()))];
  } else {
    // Low numbers change the game most, and people choose them most.
    const int span = std::min(option.most - option.least + 1, one_of(std::array{6, 14, 30, 60}, random));
    value = std::to_string(option.least + random.below(span));
  }
  return "," + std::string(option.key) + "=" + value;
}

/// Each part of a level's syllabus, made longer or shorter by itself, and dealt from another seed.
bots::Syllabus varied(bots::Syllabus syllabus, Random& random) {
  const auto scale = [&](int count, int quarters) { return count * quarters / 4; };
  const auto quarters = [&] { return one_of(std::array{1, 2, 3, 4, 4, 5, 6, 8}, random); };
  for (std::vector<int>* counts : {&syllabus.tops, &syllabus.evens, &syllabus.dealt}) {
    const int part = quarters();
    for (int& count : *counts) count = scale(count, part);
  }
  for (int* count : {&syllabus.quadruplets, &syllabus.lows, &syllabus.composites, &syllabus.cheap})
    *count = scale(*count, quarters());
  syllabus.seed = random.next() >> 16;
  return syllabus;
}

bots::Mind invented_mind(Learning learning, bots::Discipline discipline, Random& random) {
  const bots::Faculties faculties{one_of(std::array<std::uint64_t, 4>{30, 100, 200, 300}, random),
                                  one_of(std::array<std::uint32_t, 4>{5, 13, 13, 29}, random), 3, false,
                                  discipline};
  return {generate_repertoire(varied(syllabus_of(learning, discipline), random),
                              [](const Natural& n) { return is_prime(n); }),
          faculties};
}

}  // namespace

Setting random_setting(Random& random) {
  if (random.below(3) != 0) return {Rules::of(Preset::Online)};
  for (;;) {
    std::string spec = one_of(std::array{"official", "official", "official", "online", "online", "beginner",
                                         "beginner", "composite"},
                              random);
    for (int changes = one_of(std::array{0, 0, 0, 1, 1, 2, 4}, random); changes > 0; --changes)
      spec += random_option(random);
    const auto rules = parse_rules(spec);
    const int players = one_of(std::array{2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6}, random);
    if (rules && !check_table(*rules, players)) return {*rules, players};
  }
}

MindPool::MindPool(Random& random) {
  const auto level = [](std::string_view name, bots::Discipline discipline) {
    return bots::make_mind(*bots::find_level(name), {}, discipline);
  };
  using enum bots::Discipline;
  auto& usual = minds_[0];
  usual.push_back(invented_mind(random.below(3) == 0 ? Learning::Weak : Learning::Normal, Usual, random));
  usual.push_back(random.below(2) == 0 ? level("normal", Usual)
                                       : invented_mind(Learning::Normal, Usual, random));
  usual.push_back(invented_mind(Learning::Strong, Usual, random));
  usual.push_back(level("strong", Usual));
  usual.push_back(invented_mind(Learning::Strong, Usual, random));
  usual.push_back(level("strong", Usual));
  usual.push_back(invented_mind(Learning::Master, Usual, random));
  usual.push_back(level(random.below(3) == 0 ? "oracle" : "master", Usual));

  auto& composite = minds_[1];
  composite.push_back(invented_mind(Learning::Normal, Composite, random));
  composite.push_back(level("strong", Composite));
  composite.push_back(
      invented_mind(random.below(3) == 0 ? Learning::Master : Learning::Strong, Composite, random));
}

std::array<const bots::Mind*, kMaxPlayers> MindPool::cast(const Rules& rules, Random& random) const {
  const auto& minds = minds_[static_cast<int>(bots::discipline_of(rules))];
  const int count = static_cast<int>(minds.size());
  const int usual = random.below(count);
  const int spread = one_of(std::array{0, 1, 1, 2, 4}, random);
  std::array<const bots::Mind*, kMaxPlayers> cast{};
  for (const bots::Mind*& mind : cast)
    mind = &minds[std::clamp(usual - spread + random.below(2 * spread + 1), 0, count - 1)];
  return cast;
}

}  // namespace sosu::train
