// The way from a finished table to its review.
import { useAnswer } from "../../protocol/useAnswer";
import type { TableSession } from "../../table/session";
import { Icon } from "../../ui/Icon";
import { seatInRecord } from "./keepGame";
import { replayHref } from "./link";
import { t } from "./strings";

/** For the `afterwards` slot of a TableScreen. */
export function ReviewLink({ session }: { session: TableSession }) {
  const { answer } = useAnswer({ type: "record" }, session.connection);
  const state = session.state.value;
  const you = session.shared.value ? null : (state?.view.seat ?? null);
  // Unless someone led twice, this is the player's own first turn.
  const turn = answer && state && you !== null ? seatInRecord({ ...answer, ...state.settings }, you) : 0;
  return (
    <button
      type="button"
      class="button"
      disabled={!answer}
      onClick={() => answer && location.assign(replayHref(answer.record, turn))}
    >
      <Icon name="graph" />
      {t().review}
    </button>
  );
}
