// The rules for a newcomer, with the cards to show them. It stands as a page, and in a dialog during a game.
import { PlayCards } from "../cards/CardRow";
import { facesOf } from "../cards/faces";
import type { Face } from "../protocol/messages";
import { MathText } from "../ui/MathText";
import { t } from "./strings";
import "./rules.css";

type Topic = keyof ReturnType<typeof t>["topics"];

interface Example {
  number: Face[];
  factors?: Face[][][];
  reads: string;
}

const example = (letters: string, reads: string, ...factors: string[][]): Example => ({
  number: facesOf(letters),
  factors: factors.map((power) => power.map(facesOf)),
  reads,
});

const EXAMPLES: Record<Topic, Example[]> = {
  numbers: [example("K7", "137"), example("T3", "103"), example("6QA", "6121")],
  turn: [example("4A", "41"), example("67", "41 < 67"), example("QK", "67 < 1213")],
  foul: [example("9A", "91 = 7 × 13")],
  composite: [example("28", "28 = 2 × 2 × 7", ["2"], ["2"], ["7"]), example("8", "8 = 2^3", ["2", "3"])],
  joker: [{ number: [...facesOf("4"), { card: "X", value: 0 }, ...facesOf("9")], reads: "409" }],
  cut: [example("57", "57 = 3 × 19")],
  revolution: [example("A729", "1729 = 1^3 + 12^3 = 9^3 + 10^3")],
  end: [],
  tips: [],
  compositeGame: [example("KQ", "1312 = 2^5 × 41", ["2", "5"], ["4A"])],
};

export function RulesGuide() {
  return (
    <>
      {(Object.keys(EXAMPLES) as Topic[]).map((topic) => {
        const words = t().topics[topic];
        return (
          <section key={topic} class="panel">
            <h2>{words.title}</h2>
            {words.text.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {EXAMPLES[topic].length > 0 && (
              <div class={`examples felt ${topic === "revolution" ? "reversed" : ""}`}>
                {EXAMPLES[topic].map(({ reads, ...play }) => (
                  <figure key={reads}>
                    <PlayCards play={play} />
                    <figcaption>
                      <MathText text={reads} />
                    </figcaption>
                  </figure>
                ))}
              </div>
            )}
            {"story" in words && <p class="story">{words.story}</p>}
          </section>
        );
      })}
    </>
  );
}
