// The event that this page follows, kept up to date over the page's connection, and the way to change it.
import { computed, signal } from "@preact/signals";
import { notify } from "../../core/notices";
import { host } from "../../protocol/host";
import {
  type About,
  type Answer,
  type ClientMessage,
  type Entrant,
  type EventMessage,
  type EventNotice,
  type HostError,
  type Match,
  type MessageType,
  PROTOCOL_VERSION,
  type Reply,
} from "../../protocol/messages";
import { keepEvent, keptEvent, noteEvent } from "./memory";
import { eventErrorText } from "./wording";

const RETRY_MS = 3000;

export interface Ranked extends Entrant {
  /** 0 for someone with no place in the draw. */
  rank: number;
  blockRank: number;
}

interface Rows {
  about: About;
  ranking: NonNullable<EventMessage["ranking"]>;
  entrants: ReadonlyMap<number, Entrant>;
  /** A long event's early rounds are here only once they have been asked for. */
  matches: ReadonlyMap<number, Match>;
  notices: readonly EventNotice[];
}

/** This browser's tokens that the host has accepted. */
interface Roles {
  organiser?: string;
  player?: string;
  commentator?: string;
  entrant?: number;
}

export interface EventView extends Omit<Rows, "ranking"> {
  code: string;
  /** In the order to show them. */
  ranking: Ranked[];
  roles: Roles;
  me?: Ranked;
}

/** The props of whatever is drawn inside an event. */
export interface InEvent {
  session: EventSession;
  event: EventView;
}

const merged = <Row extends { id: number }>(old: Iterable<[number, Row]>, rows: Row[]) =>
  new Map([...old, ...rows.map((row) => [row.id, row] as const)]);

export class EventSession {
  readonly failure = signal<HostError | null>(null);
  /** An order is on its way. There is one at a time, so that a double tap is not two. */
  readonly sending = signal(false);
  private readonly rows = signal<Rows | null>(null);
  private readonly roles = signal<Roles | null>(null);
  private readonly unsubscribe: () => void;
  private retry?: number;
  private stopped = false;

  readonly event = computed((): EventView | null => {
    const [rows, roles] = [this.rows.value, this.roles.value];
    if (!rows || !roles) return null;
    const ranking = rows.ranking.flatMap(([id, rank, blockRank]) => {
      const entrant = rows.entrants.get(id);
      return entrant ? { ...entrant, rank, blockRank } : [];
    });
    return { ...rows, code: this.code, ranking, roles, me: ranking.find(({ id }) => id === roles.entrant) };
  });

  constructor(readonly code: string) {
    this.unsubscribe = host.subscribe({
      up: () => void this.follow(),
      message: (message) => message.type === "event" && message.code === code && this.update(message),
    });
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.retry);
    this.unsubscribe();
  }

  /** Again, whenever this browser's tokens may have changed. */
  async follow(): Promise<void> {
    const { code } = this;
    const { organiser, player, commentator } = keptEvent(code) ?? {};
    const tokens = [organiser, player, commentator].flatMap((token) => token ?? []);
    const reply = await host.request({ type: "event_follow", version: PROTOCOL_VERSION, code, tokens });
    if (this.stopped) return;
    if (reply.type === "error") return this.fail(reply);
    this.failure.value = null;
    this.roles.value = {
      organiser: reply.organiser ? organiser : undefined,
      player: reply.entrant === undefined ? undefined : player,
      commentator: reply.commentator ? commentator : reply.commentary_token,
      entrant: reply.entrant,
    };
  }

  /** Gives the answer. A refusal goes to `onRefusal`, which by default shows it for a moment. */
  order<T extends MessageType>(
    message: { type: T } & ClientMessage<T>,
    onRefusal?: (text: string) => void,
  ): Promise<Answer<T> | undefined>;
  async order(message: ClientMessage, onRefusal = notify): Promise<Reply<MessageType> | undefined> {
    if (this.sending.peek()) return undefined;
    this.sending.value = true;
    const reply = await host.request(message);
    this.sending.value = false;
    if (reply.type !== "error") return reply;
    onRefusal(eventErrorText(reply));
    if (reply.code === "unknown_event") void this.follow();
    return undefined;
  }

  async loadRound(round: number): Promise<void> {
    const reply = await host.request({ type: "event_matches", code: this.code, round });
    const rows = this.rows.peek();
    if (reply.type === "error") notify(eventErrorText(reply));
    else if (rows) this.rows.value = { ...rows, matches: merged(rows.matches, reply.matches) };
  }

  /** Passing trouble leaves the event on the screen, since a game may be going on there. */
  private fail(error: HostError): void {
    const gone = error.code === "unknown_event";
    if (gone || !this.event.peek()) this.failure.value = error;
    clearTimeout(this.retry);
    if (!gone) this.retry = setTimeout(() => void this.follow(), error.retry ?? RETRY_MS);
    else if (keptEvent(this.code)) keepEvent(this.code, { over: true });
  }

  private update(news: EventMessage): void {
    const old = news.whole ? null : this.rows.peek();
    const { about = old?.about, ranking = old?.ranking } = news;
    if (!about || !ranking) return;
    this.rows.value = {
      about,
      ranking,
      entrants: merged(old?.entrants ?? [], news.entrants),
      matches: merged(old?.matches ?? [], news.matches),
      notices: [...(old?.notices ?? []), ...news.notices],
    };
    noteEvent(this.code, about.event.title, about.phase === "finished");
    const me = this.roles.peek()?.entrant;
    if (old && news.notices.some(({ kind, entrant }) => kind === "relinked" && entrant === me)) void this.follow();
  }
}

/** A connection follows one event at a time. */
export const followed = signal<EventSession | null>(null);

export function follow(code: string): EventSession {
  const present = followed.peek();
  if (present?.code === code && !present.failure.peek()) return present;
  present?.stop();
  const session = new EventSession(code);
  followed.value = session;
  return session;
}

export function unfollow(): void {
  const present = followed.peek();
  if (!present) return;
  present.stop();
  followed.value = null;
  void host.request({ type: "event_unfollow" });
}
