// The opponent may always just draw and pass, until an answer stops the plan. So in a winning plan, each play
// is one that such an opponent cannot answer (a trump), or is followed by a trump of its size. Few plans are
// left by that, and check_plan() decides those.
#include "study/puzzles/plan_search.hpp"

#include <algorithm>

#include "solver/composites.hpp"
#include "solver/sure/own_plays.hpp"
#include "solver/sure/replies.hpp"
#include "study/puzzles/rally.hpp"

namespace sosu::study {
namespace {

class RallySearch {
 public:
  RallySearch(const Situation& start, const SureWinOptions& options, Budget& budget)
      : start_(start),
        rules_(start.rules),
        options_(options),
        budget_(budget),
        plays_(start, options.repertoire, budget),
        replies_(rules_, options.answers, budget),
        order_may_matter_(std::ssize(start.stock) < start.hand.size()) {}

  SureWin run() {
    const bool large = start_.hand.size() > kAlwaysCompleteCards && options_.repertoire == nullptr;
    if ((large && deepen(Breadth::Primes)) || deepen(Breadth::Strongest) ||
        (order_may_matter_ && deepen(Breadth::Everything)))
      return {SearchStatus::Found, std::move(plan_)};
    return {search_status(false, !undecided_ && !plays_.incomplete() && !budget_.exhausted())};
  }

 private:
  /// The plays of one size that beat a field.
  struct Trumps {
    std::vector<Play> plays;
    /// Whether there are others, which can be answered.
    bool others = false;
  };

  bool deepen(Breadth breadth) {
    breadth_ = breadth;
    cut_short_ = true;
    for (length_ = 2; length_ <= options_.most_plays && cut_short_ && !budget_.exhausted(); ++length_) {
      cut_short_ = false;
      if (lead(start_, {})) return true;
    }
    return false;
  }

  int plays_left() const { return length_ - static_cast<int>(plan_.size()); }

  /// Whether plan_ can be made a winning one from here. `top` is the field that its last play made.
  bool lead(const Situation& at, const Field& top) {
    if (plays_left() == 1) return finish(at.hand, at.field) || (!top.empty() && finish(at.hand, top));
    const auto special = [&](const Play& play) { return play.size() < at.hand.size() && go_on(at, play); };
    if (plays_.for_each_special(at.hand, at.field, special)) return true;
    const CardCount sizes = playable_counts(at.hand, at.field, rules_);
    for (int cards = sizes.least; cards <= sizes.most && cards < at.hand.size(); ++cards) {
      if (lead_of_size(at, cards)) return true;
    }
    return false;
  }

  bool lead_of_size(const Situation& at, int cards) {
    const Trumps trumps = trumps_of(at, at.field, cards);
    for (const Play& trump : trumps.plays) {
      if (!clears_field(kind_of(trump, rules_)) && go_on(at, trump)) return true;
    }
    if (!trumps.others || (trumps.plays.empty() && allows(rules_, PlayKind::Prime))) return false;
    return plays_.for_each_ordinary(beating(at.hand, at.field, cards), breadth_, [&](const Play& opener) {
      return !rejection(opener, at.field, rules_) && answer_to(at, field_after(opener, at.field, rules_)) &&
             cover(at, opener, trumps.plays);
    });
  }

  bool go_on(const Situation& at, const Play& play) {
    if (play.card_count() == at.hand.size()) return proves(play);
    if (plays_left() == 1) {
      cut_short_ = true;
      return false;
    }
    const Field field = field_after(play, at.field, rules_);
    if (!field.empty() && answer_to(at, field))
      return cover(at, play, trumps_of(at, field, field.cards).plays);
    return after(at, play, [&](const Situation& next) { return lead(next, field); });
  }

  bool cover(const Situation& at, const Play& opener, const std::vector<Play>& trumps) {
    const Hand rest = at.hand - opener.cards();
    const auto is_held = [&](const Play& trump) { return holds(rest, trump); };
    // Where a prime may only go out, it is not among the trumps.
    const bool prime_may_cover = !allows(rules_, PlayKind::Prime) && rest.size() == opener.size();
    if (!prime_may_cover && std::none_of(trumps.begin(), trumps.end(), is_held)) return false;
    return after(at, opener, [&](const Situation& next) {
      return (prime_may_cover && finish(rest, field_after(opener, at.field, rules_))) ||
             std::any_of(trumps.begin(), trumps.end(),
                         [&](const Play& trump) { return is_held(trump) && go_on(next, trump); });
    });
  }

  /// Adds the play to the plan, and lets the opponent draw and pass.
  template <class Rest>
  bool after(Situation at, const Play& play, const Rest& rest) {
    constexpr std::uint64_t kWorkAPlay = 64;
    if (!budget_.spend(kWorkAPlay)) return false;
    lay_own(at, play);
    if (!at.field.empty() && Opponent(at).may_draw()) let_draw(at, 1);
    clear_field(at);
    plan_.push_back(play);
    if (rest(at)) return true;
    plan_.pop_back();
    return false;
  }

  /// Tries stronger and stronger plays of the whole hand, since the last play may be a cover too.
  bool finish(const Hand& hand, Field field) {
    cut_short_ = true;
    while (const std::optional<Play> last = plays_.finish(hand, field, breadth_)) {
      if (proves(*last)) return true;
      if (last->lone_joker()) break;
      field = {last->size(), value_of(last->number), field.reversed};
    }
    return false;
  }

  bool proves(const Play& last) {
    if (plays_left() != 1) return false;
    plan_.push_back(last);
    if (has_room_for_rally(start_, plan_)) {
      const LineCheck::Outcome outcome = check_plan(start_, plan_, budget_, options_.answers).outcome;
      if (outcome == LineCheck::Outcome::Sure) return true;
      undecided_ = undecided_ || outcome == LineCheck::Outcome::Unknown;
      order_may_matter_ = true;
    }
    plan_.pop_back();
    return false;
  }

  static NumberQuery beating(const Hand& hand, const Field& field, int cards) {
    return {hand, cards, ValueRange::beating(field), strongest_first(field.reversed)};
  }

  /// After a draw, if they have one.
  std::optional<Play> answer_to(const Situation& at, const Field& field) {
    Opponent opponent(at);
    if (opponent.may_draw()) opponent.draw(1);
    return replies_.answer(opponent, field).play;
  }

  Trumps trumps_of(const Situation& at, const Field& field, int cards) {
    Trumps trumps;
    NumberQuery query = beating(at.hand, field, cards);
    const PlayVisitor note = [&](const Play& play) {
      if (play.size() != cards) return false;
      if (!play.lone_joker() && !query.range.contains(value_of(play.number))) return false;
      const std::optional<Play> answer =
          play.lone_joker() ? std::nullopt : answer_to(at, {cards, value_of(play.number), field.reversed});
      if (!answer) {
        trumps.plays.push_back(play);
        return false;
      }
      trumps.others = true;
      if (answer->lone_joker()) return true;
      const Natural value = value_of(answer->number);
      field.reversed ? query.range.keep_up_to(value) : query.range.keep_from(value);
      return false;
    };
    plays_.for_each_special(at.hand, field, note);
    plays_.for_each_ordinary(query, breadth_, note);
    return trumps;
  }

  const Situation& start_;
  const Rules& rules_;
  const SureWinOptions& options_;
  Budget& budget_;
  OwnPlays plays_;
  Replies replies_;
  /// Whether a plan may fail only by the order in which its cards go under the stock.
  bool order_may_matter_;

  Breadth breadth_ = Breadth::Strongest;
  int length_ = 0;
  std::vector<Play> plan_;
  bool cut_short_ = false;
  bool undecided_ = false;
};

}  // namespace

SureWin find_winning_plan(const Situation& situation, const SureWinOptions& options, std::uint64_t work,
                          const StopCheck& stop) {
  Budget for_lines(work - work / 3, stop);
  SureWin line = find_sure_win(situation, options, for_lines);
  if (line.status == SearchStatus::Found) return line;
  Budget for_rallies(std::max(work / 3, work - std::min(work, for_lines.used())), stop);
  SureWin plan = RallySearch(situation, options, for_rallies).run();
  return plan.status == SearchStatus::None ? line : plan;
}

}  // namespace sosu::study
