// A game's review, asked for a step at a time so that it fills in, can be stopped, and never holds the host long.
import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { host } from "../../protocol/host";
import { type Answer, type ClientMessage, HostError, type TurnReview } from "../../protocol/messages";
import { noteMissedWin } from "./history";
import { jsonBytes, MAX_TEXT_BYTES } from "./size";

const CHANCES_A_STEP = 6;

/** What the players are taken to know. */
export interface Knowledge {
  level: string;
  repertoire?: string;
}

export class Analysis {
  /** By seat: before each turn, and then at the end. It grows from the start. Null where a hand is not known. */
  readonly chances = signal<(number[] | null)[]>([]);
  readonly turningPoints = signal<number[]>([]);
  /** Null for a line that is no move, or cannot be judged. */
  readonly reviews = signal<ReadonlyMap<number, TurnReview | null>>(new Map());
  readonly running = signal(false);
  readonly failure = signal<HostError | null>(null);
  /** The turn on the screen, which is reviewed next. */
  focus = 0;
  private run?: AbortController;
  private knowledge?: Knowledge;

  constructor(
    readonly record: string,
    readonly positions: Answer<"positions">,
  ) {}

  get steps(): { done: number; all: number } {
    return { done: this.chances.value.length + this.reviews.value.size, all: 2 * this.positions.turns.length + 1 };
  }

  /** Goes on from where it stopped. Other knowledge starts the moves afresh, and keeps the graph. */
  async start(knowledge: Knowledge): Promise<void> {
    this.run?.abort();
    this.run = new AbortController();
    const run = this.run.signal;
    batch(() => {
      if (JSON.stringify(knowledge) !== JSON.stringify(this.knowledge)) this.reviews.value = new Map();
      this.failure.value = null;
      this.running.value = true;
    });
    this.knowledge = knowledge;
    while (await this.step(run, knowledge));
    if (!run.aborted) this.running.value = false;
  }

  stop(): void {
    this.run?.abort();
    this.running.value = false;
  }

  private async ask<T extends "chances" | "review">(run: AbortSignal, message: { type: T } & ClientMessage<T>) {
    const tooLong: HostError = { type: "error", code: "too_long_to_review" };
    const reply = jsonBytes(message) > MAX_TEXT_BYTES ? tooLong : await host.request(message, run);
    if (run.aborted) return undefined;
    if (!v.is(HostError, reply)) return reply;
    this.failure.value = reply;
    return undefined;
  }

  /** Says whether there may be more to do. */
  private async step(run: AbortSignal, knowledge: Knowledge): Promise<boolean> {
    const { record } = this;
    const { turns } = this.positions;
    const from = this.chances.peek().length;
    if (from <= turns.length) {
      const answer = await this.ask(run, { type: "chances", record, from, count: CHANCES_A_STEP });
      if (!answer) return false;
      this.chances.value = [...this.chances.peek(), ...answer.chances];
      this.turningPoints.value = [...this.turningPoints.peek(), ...answer.turning_points];
      return true;
    }
    const turn = [this.focus, ...turns.keys()].find((turn) => turns[turn] && !this.reviews.peek().has(turn));
    if (turn === undefined) return false;
    const answer = await this.ask(run, { type: "review", record, turn, ...knowledge });
    if (answer) this.keep(turn, answer.review);
    return !!answer;
  }

  private keep(turn: number, review: TurnReview | null): void {
    this.reviews.value = new Map(this.reviews.peek()).set(turn, review);
    const { rules, turns } = this.positions;
    for (const { sight, line = [], drawn = false } of review?.remarks ?? []) {
      const win = sight && { ...sight, turn, drawn, rules, line: line.map((play) => play.text) };
      if (win) noteMissedWin(this.record, turns[turn]?.seat ?? 0, win);
    }
  }
}
