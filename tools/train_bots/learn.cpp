// The network plays itself and is fitted, game by game, to who won from each hand that a plan arrived at.
#include <optional>
#include <vector>

#include "bots/levels.hpp"
#include "bots/search/playout.hpp"
#include "self_play.hpp"

namespace sosu::training {
namespace {

using bots::Moment;
using bots::Move;
using bots::Network;

constexpr int kLongestGame = 80;
/// One move in this many is another than the best, so that the network also sees where poor moves lead.
constexpr int kExploration = 7;
/// Each lesson is used this many times, at random moments, since playing costs far more than fitting.
constexpr int kReplays = 6;
constexpr std::size_t kMemory = 400'000;

using Minds = std::array<const bots::Mind*, kMaxPlayers>;

struct Lesson {
  Seat seat;
  bots::Measures measures;
  bots::Prospect prospect;
  float won = 0;
};

void fit(Network& network, const Lesson& lesson, float rate) {
  auto& rows = network.rows;
  const auto for_each_input = [&](auto visit) {
    for (int i = 0; i < Network::kMeasures; ++i)
      visit(rows[Network::kMeasure + i], lesson.measures.values[i]);
    lesson.measures.for_each_row(lesson.prospect, [&](int row) { visit(rows[row], 1.0F); });
  };
  Network::Row hidden{};
  for_each_input([&](const Network::Row& row, float input) {
    for (int unit = 0; unit < Network::kHidden; ++unit) hidden[unit] += input * row[unit];
  });
  const int moment = static_cast<int>(lesson.prospect.moment);
  Network::Row& output = rows[Network::kOutput + moment];
  float log_odds = rows[Network::kBiases][moment];
  for (int unit = 0; unit < Network::kHidden; ++unit) log_odds += std::max(0.0F, hidden[unit]) * output[unit];

  const float step = rate * (lesson.won - bots::chance_of(log_odds));
  Network::Row back{};
  for (int unit = 0; unit < Network::kHidden; ++unit) {
    if (hidden[unit] <= 0) continue;
    back[unit] = step * output[unit];
    output[unit] += step * hidden[unit];
  }
  rows[Network::kBiases][moment] += step;
  for_each_input([&](Network::Row& row, float input) {
    for (int unit = 0; unit < Network::kHidden; ++unit) row[unit] += input * back[unit];
  });
}

int fewest_rival_cards(const bots::Outlook& outlook) {
  int fewest = kMaxCards;
  for (int i = 0; i < outlook.rival_count; ++i) fewest = std::min(fewest, outlook.rivals[i].cards);
  return fewest;
}

/// One game, with a lesson for each Moment that came about.
class Practice {
 public:
  Practice(const Minds& minds, const bots::Style& style, const State& state, Random& random)
      : minds_(minds), style_(style), state_(state), random_(random) {}

  std::vector<Lesson> play() && {
    for (int step = 0; !bots::decided(state_); ++step) {
      if (step == kLongestGame) return {};
      act();
    }
    credit(state_.ranking()[0], 1);
    return std::move(lessons_);
  }

 private:
  /// Gives each lesson the part `chance` of what is still undecided for it.
  void credit(Seat winner, float chance) {
    for (std::size_t i = 0; i < lessons_.size(); ++i) {
      if (lessons_[i].seat == winner) lessons_[i].won += undecided_[i] * chance;
      undecided_[i] *= 1 - chance;
    }
  }

  void note(const Lesson& lesson) {
    const bool leads = lesson.prospect.moment == Moment::Leading || lesson.prospect.moment == Moment::Held;
    if (lesson.prospect.hand == 0 || (leads && lesson.prospect.ready)) return;
    lessons_.push_back(lesson);
    undecided_.push_back(1);
  }

  void act() {
    const Seat seat = state_.to_act();
    const bots::Mind& mind = *minds_[seat];
    const bots::Outlook outlook = bots::outlook_of(state_, seat);
    bots::Planner planner(mind, style_, outlook);
    const bots::Choice choice = planner.choose();
    Move move = choice.move;
    std::optional<Lesson>& last_play = last_plays_[seat];
    if (last_play && outlook.to_discard == 0 && (outlook.leading() || move.kind != Move::Kind::Draw)) {
      if (!outlook.leading()) {
        last_play->prospect.moment = Moment::Beaten;
        last_play->prospect.rival_cards = fewest_rival_cards(outlook);
      }
      if (outlook.leading() || !move.lays_cards() || move.chance < 1) note(*last_play);
      last_play.reset();
    }
    if (move.kind != Move::Kind::Draw && choice.value < 1 && random_.below(kExploration) == 0) {
      // What follows a move at random says nothing of the hands before it, so those take the planner's
      // estimate.
      if (outlook.rival_count == 1) {
        const float value = std::clamp(choice.value, 0.0F, 0.999F);
        credit(seat, value);
        credit(1 - seat, 1);
      } else {
        lessons_.clear();
        undecided_.clear();
      }
      last_plays_ = {};
      const std::vector<bots::Choice> choices = planner.choices();
      move = choices[random_.below(static_cast<int>(choices.size()))].move;
    }

    bool stands = move.chance == 1;
    if (move.chance < 1 && move.cards == outlook.hand) {
      credit(seat, move.chance);
    } else if (move.chance < 1) {
      stands = static_cast<float>(random_.below(1024)) < 1024 * move.chance;
    }
    bots::apply(state_, move, stands, mind.book(), random_);
    if (move.kind == Move::Kind::Draw || move.kind == Move::Kind::Discard || bots::decided(state_)) return;

    const Pack hand = state_.players[seat].hand;
    const bool reversed = outlook.reversed != (move.kind == Move::Kind::Revolution);
    Lesson lesson{seat,
                  bots::Measures(outlook, mind),
                  {Moment::Held, hand, fewest_rival_cards(outlook), reversed, planner.ready(hand)}};
    if (move.lays_cards() && stands && !move.keeps_lead()) {
      last_play = lesson;
    } else if (stands || outlook.cost_of(move).discards == 0) {
      lesson.prospect.moment = !stands             ? Moment::Fouled
                               : move.keeps_lead() ? Moment::Leading
                                                   : Moment::Passed;
      note(lesson);
    }
  }

  Minds minds_;
  const bots::Style& style_;
  State state_;
  Random& random_;
  std::vector<Lesson> lessons_;
  std::vector<float> undecided_;
  /// Plays of which it is not yet known whether they will hold.
  std::array<std::optional<Lesson>, kMaxPlayers> last_plays_;
};

/// Mostly two players under the official rules, with some of each thing that the network is told about.
std::vector<std::pair<Rules, int>> training_tables() {
  std::vector<std::pair<Rules, int>> tables(13, {Rules{}, 2});
  tables.insert(tables.end(), 3, {Rules::of(Preset::Online), 2});
  Rules reversed;
  reversed.start_reversed = true;
  tables.emplace_back(reversed, 2);
  tables.emplace_back(Rules::of(Preset::Beginner), 2);
  tables.emplace_back(Rules{}, 3);
  tables.emplace_back(Rules{}, 4);
  return tables;
}

}  // namespace

Network learn(int games) {
  const auto mind_of = [](std::string_view name) { return bots::make_mind(*bots::find_level(name), {}); };
  const bots::Mind normal = mind_of("normal");
  const bots::Mind strong = mind_of("strong");
  const bots::Mind master = mind_of("master");
  const std::array<const bots::Mind*, 8> players = {&normal, &strong, &strong, &strong,
                                                    &strong, &strong, &master, &master};
  Random random(1);
  Network network{};
  for (int row = 0; row < Network::kBiases; ++row) {
    const float scale = row < Network::kOutput ? 0.05F : 0.3F;
    for (float& weight : network.rows[row])
      weight = scale * (static_cast<float>(random.below(2001)) / 1000 - 1);
  }
  bots::Style style = bots::kLearnedStyle;
  style.network = &network;

  const std::vector<std::pair<Rules, int>> tables = training_tables();
  std::vector<Lesson> memory;
  std::size_t learned = 0;
  for (int game = 0; game < games; ++game) {
    const auto& [rules, seats] = tables[game % tables.size()];
    const Position deal = sosu::deal(rules, seats, random, 0);
    Minds minds{};
    for (const bots::Mind*& mind : minds) mind = players[random.below(players.size())];
    const float rate = 0.0003F + 0.012F * static_cast<float>(games - game) / static_cast<float>(games);
    for (const Lesson& lesson : Practice(minds, style, deal, random).play()) {
      if (memory.size() < kMemory) memory.push_back(lesson);
      memory[learned++ % kMemory] = lesson;
      for (int i = 0; i < kReplays; ++i)
        fit(network, memory[random.below(static_cast<int>(memory.size()))], rate);
    }
  }
  return network;
}

}  // namespace sosu::training
