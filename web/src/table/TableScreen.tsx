// A whole live table, filling the window. Features add to it through the slots.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Log } from "../board/Log";
import { seating } from "../board/seating";
import { href } from "../core/router";
import { errorText } from "../protocol/errors";
import { Controls } from "./Controls";
import { Cover } from "./Cover";
import { RecordButtons } from "./RecordButtons";
import { Result } from "./Result";
import { Sending } from "./Sending";
import type { TableSession } from "./session";
import { t } from "./strings";
import { TableBar } from "./TableBar";
import "./table.css";

interface Props {
  session: TableSession;
  /** The list that hints choose from. */
  repertoire?: string;
  /** In the top bar. */
  chips?: ComponentChildren;
  /** Between the board and the player's cards. */
  coach?: ComponentChildren;
  /** More to show at a seat. */
  seatExtra?(seat: number): ComponentChildren;
  /** In place of the rematch button. */
  again?: ComponentChildren;
  /** More buttons under the ranking. */
  afterwards?: ComponentChildren;
}

/** A page that is hidden lets go too, since a locked phone's socket stays open while its clock runs. */
function useAttached(session: TableSession): void {
  useLayoutEffect(() => {
    let detach: (() => void) | undefined = session.attach();
    const follow = () => {
      detach?.();
      detach = document.hidden ? undefined : session.attach();
    };
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      detach?.();
    };
  }, [session]);
}

export function TableScreen({ session, repertoire, chips, coach, seatExtra, again, afterwards }: Props) {
  useAttached(session);
  const state = session.state.value;
  const failure = session.failure.value;
  const refusal = session.refusal.value;
  if (failure || !state) {
    return (
      <div class="page table-waiting">
        <h1 aria-live="polite">{failure ? errorText(failure) : t().dealing}</h1>
        <a class="button" href={href("")}>
          {t().home}
        </a>
      </div>
    );
  }

  const { events } = state;
  // The rules rank the players of a game that counts as a draw too.
  const view = state.drawn
    ? { ...state.view, players: state.view.players.map(({ place: _place, ...player }) => player) }
    : state.view;
  const you = session.shared.value ? null : view.seat;
  const sitters = seating(state.settings.seats, you);
  return (
    <div class="table">
      <h1 class="sr-only">{t().title}</h1>
      <TableBar session={session} state={state}>
        {chips}
      </TableBar>
      <Board view={view} sitters={sitters} events={events} newsFrom={state.newsFrom} seatExtra={seatExtra} />
      <Log events={events} sitters={sitters} />
      <div class="table-near">
        {coach}
        {view.end ? (
          <Result view={view} events={events} sitters={sitters} viewer={you} drawn={state.drawn}>
            {refusal && (
              <p role="alert" class="error">
                {errorText(refusal)}
              </p>
            )}
            <Sending session={session} />
            {again ?? (
              <button type="button" class="button primary" onClick={() => session.send({ type: "rematch" })}>
                {t().rematch}
              </button>
            )}
            <div class="row">
              {afterwards}
              <RecordButtons session={session} />
            </div>
          </Result>
        ) : state.cover !== undefined ? (
          <Cover key={state.cover} session={session} state={state} seat={state.cover} sitters={sitters} />
        ) : (
          <Controls session={session} state={state} sitters={sitters} repertoire={repertoire} />
        )}
      </div>
    </div>
  );
}
