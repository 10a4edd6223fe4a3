// Everyone at the table in turn order, with their card counts and whose turn it is.
import type { ComponentChildren } from "preact";
import type { GameEvent, View } from "../protocol/messages";
import { Avatar } from "./Avatar";
import { levelName, nameAt, type Sitter } from "./seating";
import { t } from "./strings";
import { leftText } from "./wording";

export interface SeatsProps {
  /** A record may leave a hand `uncounted`, and the stock with it. */
  view: Pick<View, "to_act" | "end"> & { players: (View["players"][number] & { uncounted?: boolean })[] };
  sitters: readonly Sitter[];
  events?: readonly GameEvent[];
  /** More to show at a seat, such as its clock. */
  seatExtra?(seat: number): ComponentChildren;
}

export function Seats({ view, sitters, events = [], seatExtra }: SeatsProps) {
  function tag(seat: number): string | undefined {
    const player = view.players[seat];
    if (player?.standing === "left") return leftText(events, seat);
    if (player?.place) return t().place(player.place);
    if (seat === view.to_act) return undefined;
    const last = events.filter((event) => "seat" in event && event.seat === seat).at(-1);
    return last?.type === "fouled" ? t().foulTag : last?.type === "passed" || player?.passed ? t().passTag : undefined;
  }
  return (
    <ol class="seats" aria-label={t().players}>
      {view.players.map((player, seat) => {
        const bot = sitters[seat]?.bot;
        const active = !view.end && seat === view.to_act;
        const label = tag(seat);
        return (
          <li key={seat} class="seat" aria-current={active || undefined}>
            <Avatar bot={bot} />
            <span class="seat-name">
              <bdi>{nameAt(sitters, seat)}</bdi>
              {(label || bot) && (
                <small>
                  {" "}
                  {label && <span class="seat-tag">{label}</span>} {bot && <span>{levelName(bot)}</span>}
                </small>
              )}
            </span>
            {player.standing !== "left" && (
              <span class="seat-cards" role="img" aria-label={player.uncounted ? "?" : t().cards(player.cards)}>
                {player.uncounted ? "?" : player.cards}
              </span>
            )}
            {active && <span class="sr-only">{t().toAct}</span>}
            {seatExtra?.(seat)}
          </li>
        );
      })}
    </ol>
  );
}
