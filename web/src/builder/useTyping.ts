// Typing a play. The host reads the text, and the tray mirrors it, so that typing and tapping build the same draft.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rank, Reply } from "../protocol/messages";
import { type Draft, draftOf } from "./draft";

const MIRROR_AFTER_MS = 120;

export type ReadPlay = (text: string) => Promise<Reply<"read">>;

interface Source {
  read?: ReadPlay;
  hand?: readonly Rank[];
  draft: Draft;
  onChange(draft: Draft): void;
  onEnter(): void;
}

export function useTyping(source: Source) {
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const mirrored = useRef<Draft>(source.draft);
  const edits = useRef(0);
  const latest = useRef(source);
  latest.current = source;

  /** Changes the draft and keeps the text. */
  function mirror(draft: Draft) {
    edits.current++;
    mirrored.current = draft;
    latest.current.onChange(draft);
  }

  function type(next: string) {
    setText(next);
    const edit = ++edits.current;
    if (!next.trim()) return mirror([]);
    setTimeout(async () => {
      const reply = edit === edits.current ? await latest.current.read?.(next) : undefined;
      const play = reply?.type === "answer" ? reply.plays[0] : undefined;
      if (play && edit === edits.current) mirror(draftOf(play, latest.current.hand));
    }, MIRROR_AFTER_MS);
  }

  function clear() {
    edits.current++;
    setText("");
  }

  // A draft that came from anywhere else makes the text out of date.
  useLayoutEffect(() => {
    if (source.draft !== mirrored.current) clear();
  }, [source.draft]);

  // Before the first paint, so that no key is lost.
  useLayoutEffect(() => {
    const typeAnywhere = (event: KeyboardEvent) => {
      const target = event.target instanceof Element ? event.target : document.body;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select, dialog")) return;
      if (/^[0-9atjqkxdp]$/i.test(event.key)) input.current?.focus();
      else if (event.key === "Enter" && !target.closest("button, a, summary")) latest.current.onEnter();
    };
    addEventListener("keydown", typeAnywhere);
    return () => {
      edits.current++;
      removeEventListener("keydown", typeAnywhere);
    };
  }, []);

  return { text, input, type, mirror, clear };
}
