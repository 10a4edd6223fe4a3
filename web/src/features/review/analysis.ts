// A game's review, asked for a step at a time so that it fills in, can be stopped, and never holds the host long.
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { host } from "../../protocol/host";
import {
  type Answer,
  type Cause,
  type ClientMessage,
  HostError,
  type Moment,
  type TurnReview,
} from "../../protocol/messages";
import { noteMissedWin } from "./history";
import { jsonBytes, MAX_TEXT_BYTES } from "./size";

const CHANCES_A_STEP = 6;

/** What one player is taken to know. */
export interface Knowledge {
  level: string;
  repertoire?: string;
  /** In other games. */
  played?: string;
}

type Chances = (number[] | null)[];

const thousandths = (chance: number) => Math.round(1000 * chance);

function raised(chances: number[], seat: number, least: number): number[] {
  const own = chances[seat] ?? 1;
  return own >= least ? chances : chances.map((other, i) => (i === seat ? least : (other * (1 - least)) / (1 - own)));
}

export class Analysis {
  private readonly forecasts = signal<Chances>([]);
  /** Null for a line that is no move, or cannot be judged. */
  readonly reviews = signal<ReadonlyMap<number, TurnReview | null>>(new Map());
  /** By seat: before each turn, and then at the end. It grows from the start. Null where a hand is not known. */
  readonly chances = computed(() => this.raisedToProofs());
  /** Unset until the graph is whole. Each gets its cause with the review of its turn. */
  readonly moments = signal<(Moment & Partial<Cause>)[] | undefined>(undefined);
  /** The deal, which changes no chance, is a moment but not a turn. */
  readonly turningPoints = computed(
    () => this.moments.value?.filter(({ before, after }) => before !== after).map(({ turn }) => turn) ?? [],
  );
  readonly running = signal(false);
  readonly failure = signal<HostError | null>(null);
  /** The turn on the screen, which is reviewed next. */
  focus = 0;
  private run?: AbortController;
  private knowledge = "";
  /** The graph that the moments were found on. */
  private momentsOf = "";

  constructor(
    readonly record: string,
    readonly positions: Answer<"positions">,
  ) {}

  get steps(): { done: number; all: number } {
    return { done: this.forecasts.value.length + this.reviews.value.size, all: 2 * this.positions.turns.length + 1 };
  }

  get winner(): number | undefined {
    const { turns, last } = this.positions;
    return (
      turns.flatMap(({ events }) => events).find((event) => event.type === "went_out")?.seat ?? last.end?.ranking[0]
    );
  }

  /** Goes on from where it stopped. Other knowledge, by seat, starts the moves afresh and keeps the graph. */
  async start(knowledge: readonly Knowledge[]): Promise<void> {
    this.run?.abort();
    this.run = new AbortController();
    const run = this.run.signal;
    batch(() => {
      if (JSON.stringify(knowledge) !== this.knowledge) {
        this.reviews.value = new Map();
        this.momentsOf = "";
      }
      this.failure.value = null;
      this.running.value = true;
    });
    this.knowledge = JSON.stringify(knowledge);
    while (await this.step(run, knowledge));
    if (!run.aborted) this.running.value = false;
  }

  stop(): void {
    this.run?.abort();
    this.running.value = false;
  }

  /** A player's own numbers can prove wins that the forecast does not see. Each holds up to their next move. */
  private raisedToProofs(): Chances {
    let proof: { seat: number; least: number } | undefined;
    return this.forecasts.value.map((chances, step) => {
      const seat = this.positions.turns[step - 1]?.seat;
      const least = this.reviews.value.get(step - 1)?.remarks.find(({ kind }) => kind === "sure_win")?.chance;
      if (seat === proof?.seat) proof = undefined;
      if (seat !== undefined && least) proof = { seat, least };
      return chances && proof && !chances.includes(1) ? raised(chances, proof.seat, proof.least) : chances;
    });
  }

  private async ask<T extends "chances" | "moments" | "review">(
    run: AbortSignal,
    message: { type: T } & ClientMessage<T>,
  ) {
    // A long list goes ahead of the message.
    const fits = jsonBytes({ ...message, repertoire: undefined }) <= MAX_TEXT_BYTES;
    const tooLong: HostError = { type: "error", code: "too_long_to_review" };
    const reply = fits ? await host.request(message, run) : tooLong;
    if (run.aborted) return undefined;
    if (!v.is(HostError, reply)) return reply;
    this.failure.value = reply;
    return undefined;
  }

  /** Says whether there may be more to do. */
  private step(run: AbortSignal, knowledge: readonly Knowledge[]): Promise<boolean> | false {
    const { turns } = this.positions;
    if (this.forecasts.peek().length <= turns.length) return this.extendGraph(run);
    const graph = this.chances.peek().map((chances) => (chances ? thousandths(chances[this.winner ?? 0] ?? 0) : -1));
    if (graph.join() !== this.momentsOf) return this.findMoments(run, graph);

    const isOpen = (turn: number) => turns[turn] && !this.reviews.peek().has(turn);
    const unexplained = this.moments.peek()?.find(({ cause }) => !cause)?.turn;
    const turn = isOpen(this.focus) ? this.focus : (unexplained ?? [...turns.keys()].find(isOpen));
    const player = turn !== undefined && knowledge[turns[turn]?.seat ?? 0];
    return player ? this.review(run, turn, player) : false;
  }

  private async extendGraph(run: AbortSignal): Promise<boolean> {
    const from = this.forecasts.peek().length;
    const answer = await this.ask(run, { type: "chances", record: this.record, from, count: CHANCES_A_STEP });
    if (answer) this.forecasts.value = [...this.forecasts.peek(), ...answer.chances];
    return !!answer;
  }

  private async findMoments(run: AbortSignal, chances: number[]): Promise<boolean> {
    const answer = await this.ask(run, { type: "moments", record: this.record, chances });
    if (!answer) return false;
    this.moments.value = answer.moments;
    this.momentsOf = chances.join();
    return true;
  }

  private async review(run: AbortSignal, turn: number, player: Knowledge): Promise<boolean> {
    const found = this.moments.peek()?.find((moment) => moment.turn === turn);
    const moment = found && { before: thousandths(found.before), after: thousandths(found.after) };
    const answer = await this.ask(run, { type: "review", record: this.record, turn, moment, ...player });
    if (!answer) return false;
    batch(() => {
      this.moments.value = this.moments.peek()?.map((each) => (each === found ? { ...each, ...answer.moment } : each));
      this.reviews.value = new Map(this.reviews.peek()).set(turn, answer.review);
    });
    const { rules, turns } = this.positions;
    for (const { sight, line = [], drawn = false } of answer.review?.remarks ?? []) {
      const win = sight && { ...sight, turn, drawn, rules, line: line.map((play) => play.text) };
      if (win) noteMissedWin(this.record, turns[turn]?.seat ?? 0, win);
    }
    // A host that gives no cause is not asked for ever.
    return !found || !!answer.moment;
  }
}
