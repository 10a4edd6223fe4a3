// "#/event-commentary/CODE/MATCH": a game as it is played, with both hands and the graph of the chance of winning.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Address } from "../../core/router";
import { host } from "../../protocol/host";
import type { Answer, HostError, Match } from "../../protocol/messages";
import { Hands } from "../review/Hands";
import { sitterNamed } from "../review/sitters";
import { Timeline } from "../review/Timeline";
import { useFixture } from "./fixture";
import { codeIn, eventHref, matchIn } from "./links";
import { Action, Message, Refusal, WithEvent } from "./parts";
import type { InEvent } from "./session";
import { t } from "./strings";
import { eventErrorText, pairText, scoreText } from "./wording";

const CHANCES_A_STEP = 6;

/** One game. Each move adds to its graph, which is not worked out again. */
class LiveGame {
  readonly positions = signal<Answer<"positions"> | null>(null);
  readonly chances = signal<(number[] | null)[]>([]);
  readonly turningPoints = signal<number[]>([]);
  readonly failure = signal<HostError | null>(null);

  async catchUp(token: string, match: number, run: AbortSignal): Promise<void> {
    const fail = (error: HostError) => {
      if (!run.aborted) this.failure.value = error;
    };
    const hands = await host.request({ type: "event_hands", token, match }, run);
    if (hands.type === "error") return fail(hands);
    const { record } = hands;
    const positions = await host.request({ type: "positions", record }, run);
    if (positions.type === "error") return fail(positions);
    if (run.aborted) return;
    this.positions.value = positions;
    this.failure.value = null;
    // The last two points may have changed, by a draw and then by the play that followed it.
    for (let from = Math.max(0, this.chances.peek().length - 2); from <= positions.turns.length; ) {
      const reply = await host.request({ type: "chances", record, from, count: CHANCES_A_STEP }, run);
      if (reply.type === "error") return fail(reply);
      if (run.aborted) return;
      this.chances.value = [...this.chances.peek().slice(0, from), ...reply.chances];
      this.turningPoints.value = [
        ...this.turningPoints.peek().filter((turn) => turn < from - 1),
        ...reply.turning_points,
      ];
      from += CHANCES_A_STEP;
    }
  }
}

interface GameProps {
  token: string;
  match: number;
  /** How many actions the table has seen. */
  moves: number;
}

function Game({ token, match, moves }: GameProps) {
  const [game] = useState(() => new LiveGame());
  const [chosen, choose] = useState<number>();
  useEffect(() => {
    const run = new AbortController();
    void game.catchUp(token, match, run.signal);
    return () => run.abort();
  }, [moves]);
  const positions = game.positions.value;
  const failure = game.failure.value;
  const refusal = <Refusal text={failure ? eventErrorText(failure) : undefined} />;
  if (!positions) return refusal;

  const last = positions.turns.length;
  const step = chosen ?? last;
  const turn = positions.turns[step];
  const view = turn?.view ?? positions.last;
  const sitters = positions.names.map(sitterNamed);
  return (
    <>
      <div class="replay-table">
        <Board view={view} sitters={sitters} events={positions.turns.slice(0, step).flatMap(({ events }) => events)}>
          <Hands view={view} turn={turn} sitters={sitters} shows={() => true} />
        </Board>
      </div>
      <Timeline
        analysis={{ positions, chances: game.chances, turningPoints: game.turningPoints }}
        sitters={sitters}
        hero={0}
        step={step}
        onStep={(step) => choose(step < last ? step : undefined)}
      />
      {chosen !== undefined && <Action onClick={() => choose(undefined)}>{t().backToLive}</Action>}
      {refusal}
    </>
  );
}

function Commentary({ session, event, match, token }: InEvent & { match: Match; token: string }) {
  const state = useFixture({ session, event }, match.id).state.value;
  return (
    <div class="page commentary">
      <h1>
        <bdi>{pairText(event, match.sides)}</bdi> <span class="chip">{scoreText(match)}</span>
      </h1>
      {state ? (
        <Game key={state.game} token={token} match={match.id} moves={state.step} />
      ) : (
        <p role="status">{t().notDealtYet}</p>
      )}
      <a href={eventHref(event.code)}>{t().toEvent}</a>
    </div>
  );
}

export function CommentaryScreen({ rest }: Address) {
  return (
    <WithEvent code={codeIn(rest)}>
      {({ session, event }) => {
        const match = event.matches.get(matchIn(rest));
        const token = event.roles.commentator;
        if (!match) return <Message text={t().noMatch} />;
        // An organiser who also plays holds the token, and is not to be tempted.
        if (!token || event.me?.status === "playing") return <Message text={t().errors.not_commentator} />;
        return <Commentary key={rest} session={session} event={event} match={match} token={token} />;
      }}
    </WithEvent>
  );
}
