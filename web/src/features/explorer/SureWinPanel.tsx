// A line that goes out against one opponent, with the reason why each play holds.
import { PlayCards } from "../../cards/CardRow";
import type { Answer } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { Select, Switch } from "../../ui/controls";
import { boardLink } from "../analysis/link";
import { listText } from "../primes/list";
import { Story } from "../puzzles/Story";
import { type Search, situationOf } from "./link";
import { Pending, PositionRead, TextSetting } from "./parts";
import { t } from "./strings";
import type { Searching } from "./useSearch";

const OPPONENT_SIZES = Array.from({ length: 40 }, (_, i) => String(i + 1));

/** The plays stand alone until their reasons arrive. */
function Line({ search, win }: { search: Search; win: Answer<"explore"> }) {
  const { answer } = useAnswer({
    type: "puzzle_check",
    position: { ...situationOf(search), opponent: win.opponent.join("") },
    line: win.line.map(({ text }) => text),
  });
  if (answer?.outcome === "sure") return <Story story={answer.story} won />;
  return (
    <ol class="story">
      {win.line.map((play, i) => (
        <li key={i}>
          <PlayCards play={play} />
        </li>
      ))}
    </ol>
  );
}

export function SureWinPanel({ searching }: { searching: Searching }) {
  const { shown: search, entered, enter, go } = searching;
  const asking = useAnswer({
    type: "explore",
    find: "sure_win",
    ...situationOf(search),
    opponent: search.known.trim() || undefined,
    opponent_cards: Number(search.against),
    repertoire: (search.list && listText()) || undefined,
  });
  const win = asking.answer;
  return (
    <>
      <section class="panel">
        <Select
          label={t().against}
          value={search.against}
          choices={OPPONENT_SIZES.map((size) => [size, t().cards(Number(size))] as const)}
          onChange={(against) => go({ against })}
        />
        <TextSetting
          label={t().known}
          placeholder={t().knownNone}
          value={entered.known}
          onInput={(known) => enter({ known })}
          onDone={() => go()}
        />
        {listText() && (
          <Switch label={t().list} value={!!search.list} onChange={(on) => go({ list: on ? "on" : "" })} />
        )}
      </section>
      {win ? (
        <>
          <PositionRead search={search} read={win} />
          <section class={win.status === "found" ? "panel outcome good" : "panel outcome"} aria-live="polite">
            <h2>{t().sure[win.status]}</h2>
            <p>{t().sureWhy[win.status]}</p>
            {win.status === "found" && <Line search={search} win={win} />}
            <a href={boardLink({ ...search, opponent: search.known }, { list: search.list })}>{t().onBoard}</a>
          </section>
        </>
      ) : (
        <Pending asking={asking} />
      )}
    </>
  );
}
