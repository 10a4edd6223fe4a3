// The lessons: a position each, and what passes it. Whether a play is legal is for the host's judge to say.
import { facesOf } from "../../cards/faces";
import type { Play, PlayKind } from "../../protocol/messages";

export interface Lesson {
  /** In addresses and in stored progress. */
  id: LessonId;
  hand: string;
  /** A prime, as its cards. */
  field?: string;
  reversed?: boolean;
  /** The top of the stock, for a draw or a penalty. */
  stock?: string;
  /** The button that this lesson introduces. */
  button?: "draw" | "pass" | "factors";
  /** The play that passes: of this kind, and of this `value` if there is one. */
  goal?: PlayKind | "foul";
  value?: string;
  /** One such play. It is `shown` from the start, or else on request. */
  answer?: Pick<Play, "number" | "factors">;
  shown?: boolean;
}

export type LessonId =
  | "number"
  | "faces"
  | "beat"
  | "draw"
  | "pass"
  | "foul"
  | "composite"
  | "joker"
  | "trump"
  | "cut"
  | "revolution"
  | "out";

const laid = (letters: string) => ({ number: facesOf(letters) });

export const LESSONS: readonly Lesson[] = [
  { id: "number", hand: "348", goal: "prime", value: "43", answer: laid("43"), shown: true },
  { id: "faces", hand: "A7JK", goal: "prime", value: "137", answer: laid("K7") },
  { id: "beat", hand: "A36", field: "43", goal: "prime", answer: laid("6A") },
  { id: "draw", hand: "48", field: "6A", stock: "3", button: "draw", goal: "prime", answer: laid("83") },
  { id: "pass", hand: "249", field: "QK", button: "pass" },
  { id: "foul", hand: "A49", stock: "6Q", goal: "foul", value: "91", answer: laid("9A"), shown: true },
  {
    id: "composite",
    hand: "2368",
    button: "factors",
    goal: "composite",
    answer: { ...laid("6"), factors: [[facesOf("2")], [facesOf("3")]] },
    shown: true,
  },
  {
    id: "joker",
    hand: "48X",
    field: "6A",
    goal: "prime",
    answer: { number: [...facesOf("8"), { card: "X", value: 9 }] },
  },
  { id: "trump", hand: "47X", field: "K", goal: "joker", answer: laid("X") },
  { id: "cut", hand: "578", field: "43", goal: "cut", answer: laid("57"), shown: true },
  { id: "revolution", hand: "A2379", goal: "revolution", answer: laid("A729"), shown: true },
  { id: "out", hand: "37", field: "4A", reversed: true, goal: "prime", answer: laid("37") },
];
