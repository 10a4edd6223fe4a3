// The way from a finished table to its review. Showing it also puts the game in the history.
import { useEffect, useState } from "preact/hooks";
import type { TableSession } from "../../table/session";
import { Icon } from "../../ui/Icon";
import { rememberGame } from "./history";
import { replayHref } from "./link";
import { t } from "./strings";

/** For the `afterwards` slot of a TableScreen. */
export function ReviewLink({ session }: { session: TableSession }) {
  const [link, setLink] = useState<string>();
  const state = session.state.value;
  useEffect(() => {
    const end = state?.view.end;
    if (!end) return;
    void session.connection.request({ type: "record" }).then((reply) => {
      // A rematch may have been dealt before the question arrived.
      if (reply.type === "error" || session.state.peek()?.game !== state.game) return;
      const { seats } = state.settings;
      const inRecord = (seat: number) => (seat - reply.first + seats.length) % seats.length;
      const shared = session.shared.peek();
      const you = shared ? null : state.view.seat;
      // Unless someone led twice, this is the player's own first turn.
      setLink(replayHref(reply.record, you === null ? 0 : inRecord(you)));
      const watching = !shared && you === null;
      if (watching) return;
      rememberGame({
        record: reply.record,
        seats: [...seats.slice(reply.first), ...seats.slice(0, reply.first)],
        you: you === null ? undefined : inRecord(you),
        ranking: end.ranking.map(inRecord),
      });
    });
  }, [state]);
  return (
    <button type="button" class="button" disabled={!link} onClick={() => link && location.assign(link)}>
      <Icon name="graph" />
      {t().review}
    </button>
  );
}
