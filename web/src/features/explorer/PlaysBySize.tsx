// A hand's primes or composites, by the number of cards.
import { useState } from "preact/hooks";
import { t as board } from "../../board/strings";
import { PlayCards } from "../../cards/CardRow";
import { playText } from "../../cards/faces";
import type { Answer, Size } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { useOptions } from "../../setup/useOptions";
import { MathText } from "../../ui/MathText";
import { numberLink, type Search, situationOf } from "./link";
import { cardsIn, grouped, Pending, PositionRead } from "./parts";
import { t } from "./strings";

/** The most that the host lists of one size. */
const MOST_LISTED = 200;

interface Props {
  search: Search;
  find: "primes" | "composites";
}

interface ListProps extends Props {
  size: Size;
  /** The size of the hand. */
  held: number;
}

function List({ search, size, held }: ListProps) {
  return (
    <>
      <h2>
        {t().cards(size.cards)} <small>{t().found(grouped(size.count), size.complete)}</small>
      </h2>
      <ul class="explorer-plays">
        {size.plays.map((play) => (
          <li key={play.text}>
            <a href={numberLink(play.value ?? "", search.rules)}>
              <PlayCards play={play} />
              <b>
                <MathText text={playText(play)} /> {cardsIn(play) === held && <span class="chip">{t().goesOut}</span>}
              </b>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Asked for alone, a size gets the whole budget, so its count may grow too. */
function LongList(props: ListProps) {
  const { search, find, size } = props;
  const asking = useAnswer({
    type: "explore",
    find,
    ...situationOf(search),
    cards: size.cards,
    most: MOST_LISTED,
  });
  const longer = asking.answer?.sizes[0];
  return (
    <>
      <List {...props} size={longer ?? size} />
      {!longer && <Pending asking={asking} />}
      {longer && longer.count > longer.plays.length && <p class="help">{t().firstOnly(longer.plays.length)}</p>}
    </>
  );
}

function SizePanel(props: ListProps) {
  const { size } = props;
  const [long, setLong] = useState(false);
  return (
    <section class="panel explorer-size" aria-label={t().cards(size.cards)}>
      {long ? <LongList {...props} /> : <List {...props} />}
      {!long && (size.count > size.plays.length || !size.complete) && (
        <button type="button" class="button small" onClick={() => setLong(true)}>
          {t().showMore}
        </button>
      )}
    </section>
  );
}

function Specials({ specials }: Pick<Answer<"explore">, "specials">) {
  return (
    <section class="panel explorer-size" aria-label={t().specials}>
      <h2>{t().specials}</h2>
      <ul class="explorer-plays">
        {specials.map(({ kind, play }) => (
          <li key={kind}>
            <div>
              <PlayCards play={play} />
              <b>
                {play.value} {board().kinds[kind]}
              </b>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PlaysBySize({ search, find }: Props) {
  const asking = useAnswer({ type: "explore", find, ...situationOf(search) });
  const onlyToFinish = useOptions(search.rules, 2).options?.values.primes === "finish";
  if (!asking.answer) return <Pending asking={asking} />;
  const { hand, sizes, specials } = asking.answer;
  const found = sizes.filter(({ count }) => count > 0);
  const unsearched = sizes.filter(({ count, complete }) => count === 0 && !complete).map(({ cards }) => cards);
  return (
    <>
      {find === "primes" && <PositionRead search={search} read={asking.answer} />}
      <p role="status" class={found.length > 0 ? "help" : undefined}>
        {found.length > 0 ? t().order : unsearched.length === 0 && t().nothing[find]}
      </p>
      {find === "primes" && onlyToFinish && <p class="help">{t().onlyToFinish}</p>}
      {specials.length > 0 && <Specials specials={specials} />}
      {found.map((size) => (
        <SizePanel key={size.cards} search={search} find={find} size={size} held={hand.length} />
      ))}
      {unsearched.length > 0 && <p class="help">{t().unsearched(unsearched.join(", "))}</p>}
    </>
  );
}
