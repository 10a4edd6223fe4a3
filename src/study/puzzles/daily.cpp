// Which puzzle a date has. Everyone must get the same one, so this must not change.
#include <array>

#include "study/puzzles/puzzle.hpp"

namespace sosu::study {
namespace {

int days_in_month(int year, int month) {
  constexpr std::array<int, 12> kDays = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  return kDays[month - 1] + (month == 2 && leap ? 1 : 0);
}

/// 0 for Monday, which 1 January of the year 1 was.
int weekday_of(int year, int month, int day) {
  const int past = year - 1;
  int days = 365 * past + past / 4 - past / 100 + past / 400 + day - 1;
  for (int earlier = 1; earlier < month; ++earlier) days += days_in_month(year, earlier);
  return days % 7;
}

}  // namespace

std::optional<PuzzleId> daily_puzzle(std::string_view date) {
  constexpr std::string_view kShape = "0000-00-00";
  if (date.size() != kShape.size()) return std::nullopt;
  int digits = 0;
  for (std::size_t i = 0; i < date.size(); ++i) {
    const bool digit = date[i] >= '0' && date[i] <= '9';
    if (kShape[i] == '-' ? date[i] != '-' : !digit) return std::nullopt;
    if (digit) digits = 10 * digits + (date[i] - '0');
  }
  const int year = digits / 10'000;
  const int month = digits / 100 % 100;
  const int day = digits % 100;
  if (year < 1 || month < 1 || month > 12 || day < 1 || day > days_in_month(year, month)) return std::nullopt;

  constexpr std::array<int, 7> kGradeByWeekday = {1, 2, 2, 3, 3, 4, 5};
  return PuzzleId{kGradeByWeekday[weekday_of(year, month, day)], static_cast<std::uint64_t>(digits)};
}

}  // namespace sosu::study
