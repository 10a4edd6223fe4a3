// Finds every card in a client's frames that the client may not see, going by the finished game's record.
import type { StateMessage } from "../../src/protocol/messages";

const CARDS = /^[A2-9TJQKX]+$/;
const sorted = (cards: Iterable<string>) => [...cards].sort().join("");

/** Every hand that the player held, and every play that anyone showed. */
function readRecord(record: string, name: string | null) {
  const hands = new Set<string>(name === null ? [""] : []);
  const plays = new Set<string>();
  const taken: string[] = [];
  let hand = "";
  const hold = (cards: string) => {
    hand = sorted(cards);
    hands.add(hand);
  };
  for (const line of record.split("\n").filter((line) => !line.startsWith("#"))) {
    const turn = /^(.*):(?:\((\w+)\))?(?:D\((\w)\))?([\w=*^]*)[^,]*(?:,P\((\w*)\))?/.exec(line);
    const [, who, dealt = "", drawn = "", play = "", penalty] = turn ?? [];
    plays.add(play);
    if (who !== name) continue;
    taken.push(drawn, sorted(penalty ?? ""));
    hold(hand + dealt + drawn);
    hold(penalty === undefined ? [...play].reduce((rest, card) => rest.replace(card, ""), hand) : hand + penalty);
  }
  return { hands, plays, taken };
}

/** Public values that only look like cards. */
const LOOKALIKES =
  /^((joined|room|event|answer)\.code|room\.fixture\.event|room\.(next_)?replay|answer\.rooms\.\d+\.code|answer\.values|state\.(view\.(rules|field\.value)|events\.\d+\.factoring))$/;

/** Whatever looks like a card or a run of cards, at any depth. */
function cardsIn(value: unknown, path: string): string[] {
  if (LOOKALIKES.test(path)) return [];
  if (typeof value === "string") return CARDS.test(value) ? [`${path} = ${value}`] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => cardsIn(inner, `${path}.${key}`));
}

/** `name` and `seat` are null for a spectator. Frames count up to the one that ends the game. */
export function leaks(frames: string[], record: string, name: string | null, seat: number | null): string[] {
  const { hands, plays, taken } = readRecord(record, name);
  const messages = frames.map((frame) => JSON.parse(frame));
  const end = messages.findIndex((message) => message.view?.end);
  return messages.slice(0, end < 0 ? undefined : end).flatMap((message) => {
    // Strike out what the record allows; any card left over is a leak.
    if (message.type === "state") {
      const { view, events } = message as StateMessage;
      if (hands.has(sorted(view.hand))) view.hand = [];
      for (const item of [...view.trick, ...events]) {
        if ("play" in item && plays.has(item.play.text)) item.play = { text: "", number: [] };
      }
      for (const event of events) {
        if (event.type === "drew" && event.seat === seat && taken.includes(event.card)) event.card = "?";
        if (event.type === "fouled" && event.seat === seat && taken.includes(sorted(event.penalty))) event.penalty = [];
      }
    }
    // A record is the one text that holds cards among other things.
    return "record" in message ? ["record"] : cardsIn(message, message.type);
  });
}
