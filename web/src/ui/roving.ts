// A row of buttons as one tab stop, with the arrow keys moving inside it.
import { useState } from "preact/hooks";

/** The step that a key stands for, if it is an arrow. */
export function arrowStep(key: string): number | undefined {
  return { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
}

export function useRoving(length: number) {
  const [current, setCurrent] = useState(0);
  return {
    item: (index: number) => ({
      tabIndex: index === Math.min(current, length - 1) ? 0 : -1,
      onFocus: () => setCurrent(index),
    }),
    onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
      const buttons = [...event.currentTarget.querySelectorAll<Element>("button")];
      const at = buttons.indexOf(event.target as Element);
      const step = arrowStep(event.key);
      const to = step ? (at + step + length) % length : { Home: 0, End: length - 1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      (buttons[to] as HTMLElement | undefined)?.focus();
    },
  };
}
