// The players of a record, who go by the seats that they had at the table.
import { nameAt, type Sitter, seating } from "../../board/seating";
import type { PastGame } from "./history";

export function sittersOf({ seats, you, first = 0 }: PastGame): Sitter[] {
  const turned = <T>(items: T[], by: number) => [...items.slice(by), ...items.slice(0, by)];
  const atTable = turned(seats, (seats.length - first) % seats.length);
  return turned(seating(atTable, you === undefined ? you : (you + first) % seats.length), first);
}

/** Our records call a person without a name P1, P2 and so on. */
export function sitterNamed(name: string): Sitter {
  const [, number] = /^P([1-6])$/.exec(name) ?? [];
  return { name: number ? nameAt([], Number(number) - 1) : name };
}
