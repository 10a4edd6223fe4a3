// Turns an item into a question. Wrong choices are near misses, so that looks alone do not give it away.
#include <algorithm>
#include <functional>

#include "number/primality.hpp"
#include "solver/primes.hpp"
#include "solver/spelling.hpp"
#include "study/drills/drill.hpp"
#include "study/drills/items.hpp"
#include "study/learning/syllabus.hpp"
#include "support/random.hpp"

namespace sosu::study {
namespace {

constexpr std::size_t kChoices = 4;
constexpr int kMostDealt = 18;

using ValueTest = std::function<bool(const Natural&)>;

bool could_end_prime(const Natural& value) {
  return value.remainder(2) != 0 && value.remainder(5) != 0;
}

class Examiner {
 public:
  Examiner(std::uint64_t seed, const PrimeList* list) : random_(seed), list_(list) {}

  std::optional<Question> about_prime(const Natural& prime) {
    if (!is_prime(prime) || !begin_choices(Ask::WhichIsPrime, prime, 2)) return std::nullopt;
    const ValueTest any_composite = [](const Natural& n) { return could_end_prime(n) && !is_prime(n); };
    add_near_misses(2, any_composite);
    add_near_misses(kChoices, only_looks_prime);
    add_near_misses(kChoices, any_composite);
    return shuffled();
  }

  std::optional<Question> about_lookalike(const Natural& value) {
    if (!only_looks_prime(value) || !begin_choices(Ask::WhichIsComposite, value, 2)) return std::nullopt;
    if (list_ != nullptr) add_listed_neighbours(value);
    add_near_misses(kChoices, [](const Natural& n) { return is_prime(n); });
    return shuffled();
  }

  std::optional<Question> about_quadruplet(const Natural& stem) {
    constexpr std::uint64_t kLargestStem = ~std::uint64_t{0} / 10 - 1;
    if (stem > kLargestStem || !is_quadruplet(stem.low_u64()) ||
        !begin_choices(Ask::WhichIsQuadruplet, stem, 1)) {
      return std::nullopt;
    }
    // Any other remainder would let the check for 3 rule the stem out.
    add_near_misses(kChoices, [](const Natural& n) {
      return n <= kLargestStem && n.remainder(3) == 1 && !is_quadruplet(n.low_u64());
    });
    return shuffled();
  }

  std::optional<Question> about_check(Skill skill) {
    const auto [divisor, cards] = skill;
    if ((divisor != 3 && divisor != 1001) || cards < 2 || cards > kMostDealt) return std::nullopt;
    question_.ask = Ask::WhichDivides;
    question_.divisors = divisor == 3 ? std::vector<int>{3, 0} : std::vector<int>{7, 11, 13, 0};
    question_.right = random_.below(question_.choice_count());
    const int wanted = question_.divisors[question_.right];
    const auto fits = [&, divisor = divisor](const Natural& value) {
      if (divisor == 1001 && value < 1000) return false;
      // Too few two-card numbers have four digits to spare the even ones.
      if (!could_end_prime(value) && question_.number.size() > 2) return false;
      return std::all_of(question_.divisors.begin(), question_.divisors.end(), [&](int other) {
        return other == 0 || (value.remainder(other) == 0) == (other == wanted);
      });
    };
    for (int deal = 0; deal < kPatience; ++deal) {
      question_.number.clear();
      for (const Card card : dealt({}, cards)) question_.number.push_back(Face::of(card));
      if (fits(value_of(question_.number))) return question_;
    }
    return std::nullopt;
  }

  std::optional<Question> about_largest(Skill skill) {
    const auto [cards, held] = skill;
    if (cards < 2 || held < cards || held > kMostDealt) return std::nullopt;
    question_ = {.ask = Ask::LargestPrime, .cards = cards, .from_list = list_ != nullptr};
    if (list_ != nullptr) return deal_listed_prime(held);
    for (int deal = 0; deal < kPatience; ++deal) {
      question_.hand = Hand(dealt({}, held));
      Budget budget;
      if (const std::optional<Play> best = find_prime({question_.hand, cards}, budget).play) {
        question_.model = *best;
        return question_;
      }
    }
    return std::nullopt;
  }

  std::optional<Question> about_composite(Ask ask, const Natural& value) {
    if (value < 2 || is_prime(value)) return std::nullopt;
    const PrimeList none;
    const std::vector<Play> plays =
        composite_plays(value, list_ != nullptr ? *list_ : none, {{}, {1, kMostCompositeCards}});
    if (plays.empty()) return std::nullopt;
    const Play& model = plays.front();
    const Hand hand =
        model.cards() + Hand(dealt(model.cards(), ask == Ask::GoOut ? 0 : 1 + random_.below(2)));
    return Question{.ask = ask, .hand = hand, .cards = model.size(), .model = model};
  }

 private:
  static constexpr int kPatience = 5000;

  /// From a deck without `gone`.
  Cards dealt(const Hand& gone, int count) {
    Cards cards = (plain_deck() - gone).cards();
    random_.shuffle(cards);
    cards.resize(count);
    return cards;
  }

  bool begin_choices(Ask ask, const Natural& value, int least_cards) {
    const std::optional<Numeral> number = drill_spelling(value, least_cards);
    if (number) question_ = {.ask = ask, .choices = {*number}};
    return number.has_value();
  }

  bool offer(const Numeral& number) {
    const auto same = [&](const Numeral& other) { return value_of(other) == value_of(number); };
    if (std::any_of(question_.choices.begin(), question_.choices.end(), same)) return false;
    question_.choices.push_back(number);
    return true;
  }

  /// Each comes from any of those before it, or the right one would be the one in the middle.
  void add_near_misses(std::size_t until, const ValueTest& test) {
    constexpr int kLong = 5;
    std::vector<Numeral>& choices = question_.choices;
    for (int attempt = 0; attempt < kPatience && choices.size() < until; ++attempt) {
      Numeral number = choices[random_.below(static_cast<int>(choices.size()))];
      const int size = static_cast<int>(number.size());
      for (int changes = 1 + attempt / 50 % 3; changes > 0; --changes) {
        Face& face = number[random_.below(size)];
        // What is hard to remember about a long prime is its order.
        const bool reorder = size >= kLong ? attempt < kPatience / 10 : random_.below(3) == 0;
        if (reorder) {
          std::swap(face, number[random_.below(size)]);
        } else {
          face = Face::of(card_of(1 + random_.below(kTopRank)));
        }
      }
      if (number.front().value != 0 && test(value_of(number))) offer(number);
    }
  }

  void add_listed_neighbours(const Natural& value) {
    constexpr std::ptrdiff_t kReach = 8;
    const std::vector<Natural>& primes = list_->primes;
    const auto middle = std::lower_bound(primes.begin(), primes.end(), value);
    std::vector<Natural> near(middle - std::min(kReach, middle - primes.begin()),
                              middle + std::min(kReach, primes.end() - middle));
    random_.shuffle(near);
    const int cards = static_cast<int>(question_.choices.front().size());
    for (const Natural& prime : near) {
      const std::optional<Numeral> number = spell(prime, Rules{}.deck(), cards);
      if (number && question_.choices.size() < kChoices) offer(*number);
    }
  }

  std::optional<Question> shuffled() {
    std::vector<Numeral>& choices = question_.choices;
    if (choices.size() < 2) return std::nullopt;
    const Numeral right = choices.front();
    random_.shuffle(choices);
    question_.right = static_cast<int>(std::find(choices.begin(), choices.end(), right) - choices.begin());
    return question_;
  }

  std::optional<Question> deal_listed_prime(int held) {
    const auto spelled_from = [&](const Hand& hand) {
      std::vector<Play> plays;
      for (const Natural& prime : list_->primes) {
        if (std::optional<Numeral> number = spell(prime, hand, question_.cards))
          plays.push_back({std::move(*number)});
      }
      return plays;
    };
    const std::vector<Play> listed = spelled_from(plain_deck());
    if (listed.empty()) return std::nullopt;
    const Hand core = listed[random_.below(static_cast<int>(listed.size()))].cards();
    question_.hand = core + Hand(dealt(core, held - question_.cards));
    question_.model = spelled_from(question_.hand).back();
    return question_;
  }

  Random random_;
  const PrimeList* list_;
  Question question_;
};

}  // namespace

std::string_view code(Ask ask) {
  switch (ask) {
    case Ask::WhichIsPrime: return "which_is_prime";
    case Ask::WhichIsComposite: return "which_is_composite";
    case Ask::WhichIsQuadruplet: return "which_is_quadruplet";
    case Ask::WhichDivides: return "which_divides";
    case Ask::LargestPrime: return "largest_prime";
    case Ask::Composite: return "composite";
    case Ask::GoOut: return "go_out";
  }
  return {};
}

std::optional<Question> make_question(Drill drill, std::string_view item, std::uint64_t seed,
                                      const PrimeList* list) {
  Examiner examiner(seed, list);
  const std::optional<Natural> value = Natural::parse(item);
  const std::optional<Skill> skill = Skill::named(item);
  switch (drill) {
    case Drill::Primes: return value ? examiner.about_prime(*value) : std::nullopt;
    case Drill::Lookalikes: return value ? examiner.about_lookalike(*value) : std::nullopt;
    case Drill::Checks: return skill ? examiner.about_check(*skill) : std::nullopt;
    case Drill::Quadruplets: return value ? examiner.about_quadruplet(*value) : std::nullopt;
    case Drill::Largest: return skill ? examiner.about_largest(*skill) : std::nullopt;
    case Drill::Composites: return value ? examiner.about_composite(Ask::Composite, *value) : std::nullopt;
    case Drill::Finishes: return value ? examiner.about_composite(Ask::GoOut, *value) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace sosu::study
