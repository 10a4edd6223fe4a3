// The position: each hand as far as it is known, the field, and the stock.
import { t as words } from "../../board/strings";
import { CardRow, PlayCards } from "../../cards/CardRow";
import { faceOf } from "../../cards/faces";
import type { Answer } from "../../protocol/messages";
import { nameOf } from "./parts";
import { t } from "./strings";

/** More backs than this tell nothing that the count does not. */
const MOST_BACKS = 11;

function Seat({ board, seat }: { board: Answer<"board">; seat: number }) {
  const { hand = [], uncounted, place } = board.view.players[seat] ?? {};
  const known = hand.filter((card) => card !== "?").length;
  const acts = !board.view.end && seat === board.view.to_act;
  return (
    <div aria-current={acts || undefined}>
      <dt>
        <bdi>{nameOf(board, seat)}</bdi> {!uncounted && hand.length > 0 && words().cards(hand.length)}{" "}
        {(acts || place) && <span class="chip">{place ? words().place(place) : words().toAct}</span>}
      </dt>
      <dd>{hand.length > 0 && <CardRow faces={hand.slice(0, known + MOST_BACKS).map(faceOf)} />}</dd>
    </div>
  );
}

export function Cloth({ board }: { board: Answer<"board"> }) {
  const { view, seen } = board;
  const top = view.trick.at(-1)?.play;
  return (
    <section class={view.reversed ? "felt reversed analysis-cloth" : "felt analysis-cloth"} aria-label={t().position}>
      <dl>
        {view.players.map((_, seat) => seat > 0 && <Seat key={seat} board={board} seat={seat} />)}
        <div class="analysis-field">
          <dt>{words().field}</dt>
          <dd>
            {top && <PlayCards play={top} />}
            {top ? <b>{top.value}</b> : <small>{t().emptyField}</small>}
            {view.reversed && <span class="chip">{words().reversed}</span>}
          </dd>
        </div>
        <Seat board={board} seat={0} />
      </dl>
      <p>{t().stock(view.stock, seen.join(""))}</p>
    </section>
  );
}
