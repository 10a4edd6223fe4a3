#include "study/drills/drill.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "number/primality.hpp"
#include "rules/shorthand.hpp"
#include "study/drills/marking.hpp"

namespace sosu::study {
namespace {

constexpr Drill kEveryDrill[] = {Drill::Primes,  Drill::Lookalikes, Drill::Checks,  Drill::Quadruplets,
                                 Drill::Largest, Drill::Composites, Drill::Finishes};

PrimeList drilled_list() {
  return read_prime_list("2 QK 613 82x 8T4x KKJ KJQJ 1009 40009 88886666444242229 KQ=2^5*4A T24").list;
}

std::string first_items(Drill drill, std::size_t count, const PrimeList* list = nullptr) {
  std::vector<std::string> items = drill_items(drill, list);
  items.resize(std::min(count, items.size()));
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : " ") + item;
  return text;
}

/// From the definitions, not from the question's own answer.
bool is_right_choice(const Question& question, int choice) {
  if (question.ask == Ask::WhichDivides) {
    const auto divides = [&](int divisor) {
      return divisor != 0 && value_of(question.number).remainder(divisor) == 0;
    };
    const int divisor = question.divisors[choice];
    return divisor != 0 ? divides(divisor)
                        : std::none_of(question.divisors.begin(), question.divisors.end(), divides);
  }
  const Natural value = value_of(question.choices[choice]);
  if (question.ask != Ask::WhichIsQuadruplet) return is_prime(value) == (question.ask == Ask::WhichIsPrime);
  const std::uint64_t stem = 10 * value.low_u64();
  return is_prime(stem + 1) && is_prime(stem + 3) && is_prime(stem + 7) && is_prime(stem + 9);
}

void expect_sound(const Question& question) {
  if (question.choice_count() == 0) {
    EXPECT_EQ(mark_play(question, question.model).mark, Mark::Right);
    return;
  }
  EXPECT_GE(question.choice_count(), question.ask == Ask::WhichDivides ? 2 : 4);
  for (int choice = 0; choice < question.choice_count(); ++choice) {
    const Marking marking = mark_choice(question, choice);
    EXPECT_EQ(marking.mark == Mark::Right, is_right_choice(question, choice));
    EXPECT_EQ(marking.mark == Mark::Right, choice == question.right);
    EXPECT_FALSE(marking.facts.empty());
    for (const Fact& fact : marking.facts) EXPECT_EQ(fact.prime, fact.factors.primes.empty());
  }
}

TEST(Drill, EveryItemGivesAQuestionWithOneRightAnswer) {
  const PrimeList list = drilled_list();
  for (const PrimeList* limit : {&list, static_cast<const PrimeList*>(nullptr)}) {
    for (const Drill drill : kEveryDrill) {
      const std::vector<std::string> items = drill_items(drill, limit);
      ASSERT_FALSE(items.empty());
      for (std::size_t seed = 0; seed < std::max<std::size_t>(items.size(), 120); ++seed) {
        const std::string& item = items[seed % items.size()];
        SCOPED_TRACE("drill " + std::to_string(static_cast<int>(drill)) + ", item " + item + ", seed " +
                     std::to_string(seed));
        const std::optional<Question> question = make_question(drill, item, seed, limit);
        ASSERT_TRUE(question);
        expect_sound(*question);
      }
    }
  }
}

TEST(Drill, ItemsKeepTheNamesThatProgressIsStoredUnder) {
  EXPECT_EQ(first_items(Drill::Primes, 4), "11 13 17 19");
  EXPECT_EQ(drill_items(Drill::Primes, nullptr)[37], "1213");
  EXPECT_EQ(first_items(Drill::Lookalikes, 5), "49 77 91 119 121");
  EXPECT_EQ(first_items(Drill::Checks, 3), "3/3 3/4 1001/2");
  EXPECT_EQ(first_items(Drill::Quadruplets, 4), "1 10 19 82");
  EXPECT_EQ(first_items(Drill::Largest, 2), "2/3 2/4");
  EXPECT_EQ(first_items(Drill::Composites, 3), "4 6 8");
}

TEST(Drill, AFinishTakesTheWholeHand) {
  EXPECT_EQ(first_items(Drill::Finishes, 6), "4 6 8 9 10 12");
  const Question question = make_question(Drill::Finishes, "24", 0, nullptr).value();
  EXPECT_EQ(to_string(question.hand), "22334");
  const auto mark = [&](std::string_view play) { return code(mark_play(question, *read_play(play)).mark); };
  EXPECT_EQ(mark("24=3*2^3"), "right");
  EXPECT_EQ(mark("4=2*2"), "cards_left");
  EXPECT_EQ(mark("23"), "not_composite");
  EXPECT_EQ(mark("42=3*2^3"), "illegal");
}

TEST(Drill, KeepsToAList) {
  const PrimeList list = read_prime_list("2 19 QK 82x KQ=2^5*4A").list;
  EXPECT_EQ(first_items(Drill::Primes, 9, &list), "19 821 823 827 829 1213");
  EXPECT_EQ(first_items(Drill::Lookalikes, 2, &list), "91 287");
  EXPECT_EQ(first_items(Drill::Quadruplets, 9, &list), "82");
  EXPECT_EQ(first_items(Drill::Composites, 9, &list), "1312");
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Natural best = value_of(make_question(Drill::Largest, "2/8", seed, &list)->model.number);
    EXPECT_TRUE(best == 19 || best == 1213);
  }
}

TEST(Drill, RefusesWhatIsNoItem) {
  for (const Drill drill : kEveryDrill) {
    for (const char* item :
         {"", "0", "x", "/", "3/", "3/99", "9/2", "0/0", "100000000000000000000000000000000"}) {
      EXPECT_FALSE(make_question(drill, item, 1, nullptr)) << static_cast<int>(drill) << " " << item;
    }
  }
}

TEST(Drill, WorksTheShortcutsThrough) {
  const Shortcut three = shortcut_for(shorthand::play("KQ5").number, 3);
  EXPECT_EQ(three.terms, (std::vector{13, 12, 5}));
  EXPECT_EQ(three.divisors, std::vector{3});

  const Shortcut thousands = shortcut_for(shorthand::play("AQ3456").number, 1001);
  EXPECT_EQ(thousands.terms, (std::vector{1, -123, 456}));
  EXPECT_EQ(thousands.total, 334);
  EXPECT_TRUE(thousands.divisors.empty());
  EXPECT_EQ(shortcut_for(shorthand::play("KKK").number, 1001).divisors, (std::vector{7, 13}));
  EXPECT_EQ(shortcut_for(shorthand::play("98A27").number, 1001).terms, (std::vector{-98, 127}));
  EXPECT_EQ(shortcut_for(shorthand::play("987A23").number, 1001).terms, (std::vector{987, -123}));
}

TEST(Drill, SaysWhatIsWrongWithAPlay) {
  const Question largest{
      .ask = Ask::LargestPrime, .hand = shorthand::hand("A5789"), .cards = 2, .model = shorthand::play("97")};
  const auto mark = [](const Question& question, const char* play) {
    return mark_play(question, shorthand::play(play)).mark;
  };
  EXPECT_EQ(mark(largest, "89"), Mark::NotLargest);
  EXPECT_EQ(mark(largest, "57"), Mark::NotPrime);
  EXPECT_EQ(mark(largest, "7"), Mark::WrongSize);
  EXPECT_EQ(mark(largest, "QK"), Mark::Illegal);
  EXPECT_EQ(mark_play(largest, shorthand::play("9A")).facts.at(0).factors.primes,
            (std::vector<Natural>{7, 13}));

  const Question below{
      .ask = Ask::LargestPrime, .hand = shorthand::hand("A89"), .cards = 2, .model = shorthand::play("89")};
  const Marking shown = mark_play(below, std::nullopt);
  EXPECT_EQ(shown.mark, Mark::GaveUp);
  ASSERT_EQ(shown.larger.size(), 1U);
  EXPECT_EQ(shown.larger[0].value, Natural(91));

  const Question composite{
      .ask = Ask::Composite, .hand = shorthand::hand("2368"), .cards = 1, .model = shorthand::play("6=2*3")};
  EXPECT_EQ(mark(composite, "8=2^3"), Mark::Right);
  EXPECT_EQ(mark(composite, "8=2*3"), Mark::Illegal);
  EXPECT_EQ(mark(composite, "3"), Mark::NotComposite);
}

}  // namespace
}  // namespace sosu::study
