// The player's side of a live table: what is wanted of them, their cards, and their moves.
import { useState } from "preact/hooks";
import { nameAt, type Sitter } from "../board/seating";
import { type Draft, draftOf, draftToText, facesIn } from "../builder/draft";
import { PlayBuilder } from "../builder/PlayBuilder";
import { faceOf } from "../cards/faces";
import { errorText, needText } from "../protocol/errors";
import type { View } from "../protocol/messages";
import { Assist } from "./Assist";
import { TurnClock } from "./Countdown";
import { Hint, HintButton, useHint } from "./Hint";
import { useKeptDraft } from "./keptDraft";
import { Sending, useSlowSending } from "./Sending";
import { leftToBots, type TableSession, type TableState, viewerOf } from "./session";
import { t } from "./strings";

// With what Japanese input makes of the English words.
const DRAW_WORDS = ["d", "draw", "dらw", "ドロー", "どろー"];
const PASS_WORDS = ["p", "pass", "%", "ぱっs", "パス", "ぱす"];

interface Props {
  session: TableSession;
  state: TableState;
  sitters: readonly Sitter[];
  repertoire?: string;
}

/** Where a window is too short for everything, the top of the table goes out of sight rather than the hand. */
function keepInSight(controls: HTMLElement | null) {
  const observer = new ResizeObserver(() => scrollTo(0, document.documentElement.scrollHeight));
  if (controls) observer.observe(controls);
  return () => observer.disconnect();
}

function wantedText(view: View): string {
  const need = needText(view);
  return view.rules.primes === "finish" ? t().compositeOnly(need) : (need ?? t().lead);
}

function Prompt({ session, state: { view, clock, patience }, sitters }: Props) {
  const me = viewerOf(view);
  const who = nameAt(sitters, view.to_act);
  if (clock?.study !== undefined) return <b>{clock.ready?.[view.seat ?? -1] ? t().othersStudy : t().study}</b>;
  if (me?.standing === "went_out" && me.place) return <b>{t().youWentOut(me.place)}</b>;
  if (me && me.standing !== "playing") return <>{t().watching}</>;
  if (patience?.for === "absence") return <>{t().waitingFor(who)}</>;
  if (view.to_act !== view.seat) return <>{view.to_discard > 0 ? t().discarding(who) : t().thinking(who)}</>;
  if (view.to_discard > 0) return <b>{t().discard(view.to_discard)}</b>;
  return (
    <>
      <b class="your-turn">{session.shared.value ? t().turnOf(who) : t().yourTurn}</b> {wantedText(view)}
    </>
  );
}

function Skip({ session }: { session: TableSession }) {
  const [skipping, setSkipping] = useState(false);
  const skip = async () => setSkipping(!(await session.send({ type: "skip" })));
  return (
    <button type="button" class="button primary skip" aria-disabled={skipping} onClick={skip}>
      {skipping ? t().skipping : t().skip}
    </button>
  );
}

export function Controls({ session, state, sitters, repertoire }: Props) {
  const { view, events } = state;
  const me = viewerOf(view);
  const studying = state.clock?.study !== undefined;
  const myTurn = view.to_act === view.seat && !studying;
  const discarding = myTurn && view.to_discard > 0;
  const refusal = session.refusal.value;
  const sending = useSlowSending(session);

  // The draft outlives a draw and the others' turns, but not the player's own move.
  const myMoves = events.filter((event) => "seat" in event && event.seat === view.seat && event.type !== "drew").length;
  const table = session.token.value?.split(".")[0];
  const [draft, setDraft] = useKeptDraft([table, state.game, view.seat, myMoves, discarding].join());

  const advice = useHint(session, state, repertoire, ({ action, plan }) => {
    const discards = action.type === "discard" ? action.cards.map(faceOf) : [];
    setDraft(draftOf(plan?.[0] ?? { number: discards }, view.hand));
  });

  const draw = () => session.act({ type: "draw" });
  const pass = () => session.act({ type: "pass" });
  function submit(draft: Draft) {
    if (studying) session.send({ type: "ready" });
    else if (discarding) session.act({ type: "discard", cards: facesIn(draft).map(({ card }) => card) });
    else if (draft.length > 0) session.act({ type: "play", play: draftToText(draft) });
    else session.refusal.value = { type: "error", code: myTurn ? "no_cards" : "not_your_turn" };
  }

  return (
    <div ref={keepInSight} class="controls">
      <div class="prompt">
        <p role="status" class={refusal || sending ? "sr-only" : undefined}>
          <Prompt session={session} state={state} sitters={sitters} />
        </p>
        {refusal && (
          <p role="alert" class="error">
            {errorText(refusal, view)}
          </p>
        )}
        <Sending session={session} />
        <TurnClock state={state} />
      </div>
      {leftToBots(state) && (me || session.shared.value) && <Skip session={session} />}
      <Hint hint={advice.hint} />
      {me?.standing === "playing" && (
        <PlayBuilder
          hand={view.hand}
          draft={draft}
          onChange={(next) => {
            session.refusal.value = null;
            setDraft(next);
          }}
          onSubmit={submit}
          read={(text) => session.connection.request({ type: "read", text })}
          onUnreadable={(error) => {
            session.refusal.value = error;
          }}
          commands={
            new Map([
              ...DRAW_WORDS.map((word) => [word, draw] as const),
              ...PASS_WORDS.map((word) => [word, pass] as const),
            ])
          }
          composites={view.rules.composites !== "off"}
          picking={discarding}
          wanted={view.field?.cards}
          waiting={!studying && (!myTurn || draft.length === 0)}
          submitLabel={
            studying ? t().ready : discarding ? `${t().discardButton} ${draft.length}/${view.to_discard}` : undefined
          }
          note={state.settings.assist && !discarding && <Assist session={session} state={state} draft={draft} />}
        >
          {state.settings.assist && <HintButton off={view.to_act !== view.seat} onClick={advice.ask} />}
          <button type="button" class="button" aria-disabled={!myTurn || !view.can_draw} onClick={draw}>
            {t().draw}
          </button>
          <button type="button" class="button" aria-disabled={!myTurn || discarding} onClick={pass}>
            {t().pass}
          </button>
        </PlayBuilder>
      )}
    </div>
  );
}
