// Moving about on the board. The address holds one line; the others that were tried are kept while the page is.
import { useRef } from "preact/hooks";
import { navigate } from "../../core/router";
import { host } from "../../protocol/host";
import type { BoardMove, HostError, Place } from "../../protocol/messages";
import { changedLink, lineChanges } from "./link";

type Line = readonly BoardMove[];

const startsWith = (line: Line, start: Line): boolean => start.every(({ text }, i) => line[i]?.text === text);

export interface Lines {
  goTo(at: number, line?: Line): void;
  /** Goes on along a line already tried, if one has this move here. Says why if the move cannot be made. */
  make(move: string): Promise<HostError | undefined>;
  /** One for each other move that was tried here. */
  others: Line[];
}

export function useLines({ start, at }: Required<Place>, line: Line, params: URLSearchParams): Lines {
  const tried = useRef<Line[]>([]);
  tried.current = [line, ...tried.current.filter((other) => !startsWith(line, other))];
  const before = line.slice(0, at);

  function goTo(next: number, along = line) {
    const moves = along.map(({ text }) => text);
    navigate(changedLink(params, lineChanges(moves, next)), { replace: true });
  }

  async function make(move: string) {
    const address = location.hash;
    const reply = await host.request({ type: "board", start, moves: [...before.map(({ text }) => text), move] });
    if (reply.type === "error") return reply;
    if (location.hash === address)
      goTo(at + 1, tried.current.find((other) => startsWith(other, reply.moves)) ?? reply.moves);
    return undefined;
  }

  const branching = tried.current.filter(
    (other) => other[at] && other[at].text !== line[at]?.text && startsWith(other, before),
  );
  const others = branching.filter(
    (other, i) => branching.findIndex((first) => first[at]?.text === other[at]?.text) === i,
  );
  return { goTo, make, others };
}
