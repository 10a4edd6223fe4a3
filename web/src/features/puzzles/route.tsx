// #/puzzles lists them. #/puzzles/GRADE/NUMBER, #/puzzles/daily/DATE and #/puzzles/missed/INDEX are one each.
import { useMemo } from "preact/hooks";
import type { Route } from "../../app/route";
import { type Address, href } from "../../core/router";
import { Tile } from "../../ui/Tile";
import { type MissedWin, missedWins } from "../review/history";
import { Heading } from "../study/parts";
import { PuzzleRules } from "./PuzzleRules";
import { PuzzleScreen, type Source } from "./PuzzleScreen";
import { dateInJapan, GRADES, isSolved, nextNumber, solvedAt, streak } from "./progress";
import { t } from "./strings";

const GRADE_CARDS = ["K", "57", "QK", "KKJ", "KKX"];

const missedName = ({ hand, opponent, field = "" }: MissedWin) => `missed/${hand}/${opponent}/${field}`;
const nextOf = (grade: number) => href(`puzzles/${grade}/${nextNumber(grade)}`);

function missedSource(place: string): Source | undefined {
  const wins = missedWins();
  const open = wins.findIndex((win) => !isSolved(missedName(win)));
  const index = place ? Number(place) - 1 : Math.max(open, 0);
  const win = wins[index];
  if (!win) return undefined;
  const { rules, hand, opponent, field, reversed, seen, line } = win;
  return {
    name: missedName(win),
    title: t().missedNumber(index + 1),
    request: { position: { rules, hand, opponent, field, reversed, seen }, line },
    next: () => href(index + 1 < wins.length ? `puzzles/missed/${index + 2}` : "puzzles"),
  };
}

function sourceOf(rest: string): Source | undefined {
  const [kind = "", place = ""] = rest.split("/");
  if (kind === "missed") return missedSource(place);
  if (kind === "daily") {
    const date = place || dateInJapan();
    return { name: date, title: `${t().daily} ${date.slice(5)}`, request: { date }, next: nextOf };
  }
  const grade = Number(kind);
  if (!GRADES.includes(grade) || !/^[1-9]\d{0,8}$/.test(place)) return undefined;
  return {
    name: `${grade}/${place}`,
    title: t().numbered(grade, place),
    request: { grade, seed: Number(place) },
    next: nextOf,
  };
}

function PuzzleList() {
  const today = dateInJapan();
  const wins = missedWins();
  const open = wins.filter((win) => !isSolved(missedName(win))).length;
  return (
    <div class="page">
      <Heading title={t().title} />
      <div>
        <p>{t().intro}</p>
        <PuzzleRules />
      </div>
      <nav class="tiles" aria-label={t().title}>
        <Tile
          href={href(`puzzles/daily/${today}`)}
          cards="365"
          title={t().daily}
          blurb={t().dailyBlurb(today)}
          badge={streak() > 0 && t().streak(streak(), isSolved(today))}
        />
        {GRADES.map((grade) => (
          <Tile
            key={grade}
            href={nextOf(grade)}
            cards={GRADE_CARDS[grade - 1] ?? ""}
            title={t().grade(grade)}
            blurb={t().gradeBlurbs[grade - 1] ?? ""}
            badge={solvedAt(grade) > 0 && t().solvedCount(solvedAt(grade))}
          />
        ))}
        {wins.length > 0 && (
          <Tile
            href={href("puzzles/missed")}
            cards="??"
            title={t().missed}
            blurb={t().missedBlurb}
            badge={open > 0 && t().openCount(open)}
          />
        )}
      </nav>
      {wins.length === 0 && <p class="help">{t().noneMissed}</p>}
    </div>
  );
}

function PuzzlesScreen({ rest }: Address) {
  // Solving a puzzle must not change which one the address means.
  const source = useMemo(() => sourceOf(rest), [rest, t()]);
  return source ? <PuzzleScreen key={source.name} source={source} /> : <PuzzleList />;
}

export const puzzlesRoute: Route = {
  path: "puzzles",
  title: () => t().title,
  Screen: PuzzlesScreen,
  tile: { cards: "KKJ", blurb: () => t().blurb },
};
