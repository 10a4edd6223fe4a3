// The cloth and all that lies on it, drawn from a view. It needs no live table.
import type { ComponentChildren } from "preact";
import { CardRow } from "../cards/CardRow";
import type { View } from "../protocol/messages";
import { Icon } from "../ui/Icon";
import { Field, Stock } from "./Field";
import { findMoment, Moment } from "./Moment";
import { Seats, type SeatsProps } from "./Seats";
import { t } from "./strings";

interface Props extends SeatsProps {
  view: SeatsProps["view"] & Pick<View, "stock" | "trick" | "reversed"> & { seat?: number | null };
  /** Events from this number on are news, and get their moment. By default none are. */
  newsFrom?: number;
  children?: ComponentChildren;
}

export function Board({ view, sitters, events = [], newsFrom = events.length, seatExtra, children }: Props) {
  const top = view.trick.at(-1);
  const played = events.filter((event) => event.type === "played").at(-1);
  const seal = played && played.play.text === top?.play.text ? t().kinds[played.kind] : undefined;
  const news = findMoment(events, newsFrom, view.seat);
  const moment = news && <Moment key={news.index} event={news.event} sitters={sitters} reversed={view.reversed} />;
  const foul = news?.event.type === "fouled";
  // A trick that ended in passes slides under the stock. A cut or a joker has its own moment.
  const cleared = !top && events.length > newsFrom && events.at(-1)?.type === "cleared";
  const swept = cleared && played?.kind !== "cut" && played?.kind !== "joker" ? played?.play : undefined;
  return (
    <div class={view.reversed ? "board felt reversed" : "board felt"}>
      <Seats view={view} sitters={sitters} events={events} seatExtra={seatExtra} />
      <div class="board-middle">
        <Stock cards={view.players.some(({ uncounted }) => uncounted) ? "?" : view.stock} />
        <Field play={top?.play} seal={seal} />
        {swept && (
          <div class="swept" aria-hidden="true" style={{ "--count": swept.number.length }}>
            <CardRow faces={swept.number} />
          </div>
        )}
        {!foul && moment}
      </div>
      {foul && moment}
      {view.reversed && (
        <p class="chip board-reversed">
          <Icon name="swap" />
          {t().reversed}
        </p>
      )}
      {children}
    </div>
  );
}
