#include "solver/sure_win.hpp"

#include "solver/composites.hpp"
#include "solver/sure/own_plays.hpp"
#include "solver/sure/refuter.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu {
namespace {

class LineSearch {
 public:
  LineSearch(const Situation& situation, const SureWinOptions& options, Budget& budget)
      : situation_(situation),
        options_(options),
        budget_(budget),
        plays_(situation, options.repertoire, budget),
        refuter_(situation, options.answers, Refuter::Prefer::Quickest, budget) {}

  SureWin run() {
    // A large hand's composites could take the whole budget, so it first gets cheaper searches.
    const bool large = situation_.hand.size() > kAlwaysCompleteCards && options_.repertoire == nullptr;
    if ((large && (deepen(Breadth::Primes) || deepen(Breadth::ShortComposites))) ||
        deepen(Breadth::Strongest) || (order_mattered_ && deepen(Breadth::Everything))) {
      SureWin win{SearchStatus::Found};
      for (LineStep& step : line_) win.line.push_back(std::move(step.play));
      return win;
    }
    return {search_status(false, !undecided_ && !plays_.incomplete() && !budget_.exhausted())};
  }

 private:
  bool deepen(Breadth breadth) {
    breadth_ = breadth;
    cut_short_ = true;
    for (int plays = 1; plays <= options_.most_plays && cut_short_ && !budget_.exhausted(); ++plays) {
      cut_short_ = false;
      if (options_.after != nullptr
              ? try_play(*options_.after, situation_.hand, situation_.field, plays + 1, nullptr)
              : go_out(situation_.hand, situation_.field, plays))
        return true;
    }
    return false;
  }

  /// Extends line_ by at most `plays` plays that empty the hand.
  bool go_out(const Hand& hand, const Field& field, int plays) {
    if (plays == 1) {
      cut_short_ = true;
      const std::optional<Play> last = plays_.finish(hand, field, breadth_);
      if (last) line_.push_back({*last});
      return last.has_value();
    }
    const auto special = [&](const Play& play) {
      return play.size() < hand.size() && try_play(play, hand, field, plays, nullptr);
    };
    if (plays_.for_each_special(hand, field, special)) return true;

    const CardCount sizes = playable_counts(hand, field, situation_.rules);
    for (int cards = sizes.least; cards <= sizes.most && cards < hand.size() && !budget_.exhausted();
         ++cards) {
      NumberQuery query{hand, cards, ValueRange::beating(field), strongest_first(field.reversed)};
      if (!narrow_to_unanswered(query, field)) continue;
      const auto ordinary = [&](const Play& play) {
        return query.range.contains(value_of(play.number)) && try_play(play, hand, field, plays, &query);
      };
      if (plays_.for_each_ordinary(query, breadth_, ordinary)) return true;
    }
    return false;
  }

  /// Finds out what the opponent can answer before any play is searched for, by showing them the weakest
  /// and the strongest number of this size, prime or not. False if they can answer everything.
  bool narrow_to_unanswered(NumberQuery& query, const Field& field) {
    for (const Order order : {strongest_first(!field.reversed), query.order}) {
      const std::optional<Natural> value = first_number({query.hand, query.cards, query.range, order});
      if (!value) return false;
      line_.push_back({Play{*spell(*value, query.hand, query.cards)}, {query.cards, *value, field.reversed}});
      learn_from(refuter_.refute_last(line_), &query);
      line_.pop_back();
    }
    return first_number(query).has_value();
  }

  /// An answer to one play is an answer to every play of that size that it beats.
  void learn_from(const Refuter::Outcome& outcome, NumberQuery* query) {
    const std::optional<Play>& answer = outcome.refutation.answer;
    if (outcome.status != SearchStatus::Found) return;
    order_mattered_ = order_mattered_ || outcome.uses_returned_cards;
    // Unless it was made with this play's own factor cards.
    if (query == nullptr || !answer || (outcome.uses_returned_cards && !line_.back().play.factors.empty()))
      return;
    if (answer->lone_joker()) return query->range.keep_up_to(0);
    const Natural value = value_of(answer->number);
    query->order == Order::LargestFirst ? query->range.keep_from(value) : query->range.keep_up_to(value);
  }

  bool try_play(const Play& play, const Hand& hand, const Field& field, int plays, NumberQuery* query) {
    const LineStep step = step_of(play, hand, field, situation_.rules);
    line_.push_back(step);
    const Refuter::Outcome outcome = refuter_.refute_last(line_);
    if (outcome.status == SearchStatus::None && go_out(step.hand, {0, 0, step.field.reversed}, plays - 1))
      return true;
    undecided_ = undecided_ || outcome.status == SearchStatus::Unknown;
    learn_from(outcome, query);
    line_.pop_back();
    return false;
  }

  const Situation& situation_;
  const SureWinOptions& options_;
  Budget& budget_;
  OwnPlays plays_;
  Refuter refuter_;

  Breadth breadth_ = Breadth::Strongest;
  std::vector<LineStep> line_;
  /// Whether some line was still safe when it reached the length allowed.
  bool cut_short_ = false;
  bool order_mattered_ = false;
  bool undecided_ = false;
};

}  // namespace

SureWin find_sure_win(const Situation& situation, const SureWinOptions& options, Budget& budget) {
  return LineSearch(situation, options, budget).run();
}

LineCheck check_line(const Situation& situation, std::span<const Play> line, Answers answers,
                     Budget& budget) {
  using Outcome = LineCheck::Outcome;
  Refuter refuter(situation, answers, Refuter::Prefer::Plainest, budget);
  std::vector<LineStep> steps;
  Hand hand = situation.hand;
  Field field = situation.field;
  for (const Play& play : line) {
    const int index = static_cast<int>(steps.size());
    const Verdict verdict = judge(play, field, situation.rules, hand);
    if (!verdict.legal()) return {Outcome::Illegal, index, verdict};
    steps.push_back(step_of(play, hand, field, situation.rules));
    hand = steps.back().hand;
    field = {0, 0, steps.back().field.reversed};
    if (hand.empty()) continue;
    Refuter::Outcome outcome = refuter.refute_last(steps);
    if (outcome.status == SearchStatus::Unknown) return {Outcome::Unknown, index};
    if (outcome.status == SearchStatus::Found)
      return {Outcome::Refuted, index, {}, std::move(outcome.refutation)};
  }
  return {hand.empty() ? Outcome::Sure : Outcome::Unfinished};
}

}  // namespace sosu
