// The cards that the player has laid out, which a reload or a visit to another screen keeps.
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Draft } from "../builder/draft";
import { stored } from "../core/storage";
import { Face } from "../protocol/messages";

const Token = v.union([
  v.object({ id: v.string(), face: Face }),
  v.object({ id: v.string(), sign: v.picklist(["=", "*", "^"]) }),
]);

const kept = stored("draft", {
  version: 1,
  fallback: { occasion: "", tokens: [] },
  deviceOnly: true,
  schema: v.object({ occasion: v.string(), tokens: v.array(Token) }),
});

/** The ids of signs were given out by an earlier page, and may be given out again. */
const restored = (occasion: string): Draft =>
  kept.value.occasion !== occasion
    ? []
    : kept.value.tokens.map((token, i) => (token.id.startsWith("#") ? { ...token, id: `#kept${i}` } : token));

/** The draft is emptied whenever `occasion` changes. */
export function useKeptDraft(occasion: string): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState(() => restored(occasion));
  useLayoutEffect(() => setDraft(restored(occasion)), [occasion]);
  return [
    draft,
    (next) => {
      setDraft(next);
      kept.set({ occasion, tokens: [...next] });
    },
  ];
}
