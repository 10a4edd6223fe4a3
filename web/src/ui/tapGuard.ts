// A tap acts only on what the player saw. One listener for the whole page drops a tap or click on a control that
//  - appeared, or changed its name, too lately to have been read; or
//  - took the place of the control that the same finger has just tapped: by sliding there, or by being uncovered.
// A control that stays as it is takes taps at any speed, and so do its neighbours. Keys are never held back.

/** Longer than the gap in a double tap, and shorter than it takes to read a button and aim at it. */
const UNSEEN_MS = 350;
/** How far apart the two halves of a double tap may land. */
const SAME_PLACE_PX = 32;

/** A dialog counts, since a tap on it or beside it may close it. */
const CONTROL = "a, button, input, select, textarea, label, dialog";

const controlOf = (node: unknown): Element | null | undefined =>
  (node instanceof Element ? node : node instanceof Node ? node.parentElement : null)?.closest(CONTROL);

/** A count or a clock in a name may change without changing what the control does. */
const nameOf = (control: Element): string =>
  control.matches("dialog") ? "" : (control.ariaLabel ?? control.textContent ?? "").replace(/\d/g, "");

const stateOf = (control: Element): string => `${nameOf(control)} ${control.ariaDisabled}`;

const shown = new WeakMap<Element, { name: string; since: number }>();
let lastTap: { control: Element; state: string; x: number; y: number; time: number } | undefined;

function noteChanges(records: MutationRecord[]): void {
  const since = performance.now();
  for (const { target, addedNodes } of records) {
    const added = [...addedNodes].flatMap((node) =>
      node instanceof Element ? [controlOf(node), ...node.querySelectorAll(CONTROL)] : [],
    );
    for (const control of [controlOf(target), ...added]) {
      if (!control) continue;
      const name = nameOf(control);
      if (shown.get(control)?.name !== name) shown.set(control, { name, since });
    }
  }
}

function replacesLastTapped(control: Element, press: PointerEvent): boolean {
  if (!lastTap || press.timeStamp - lastTap.time >= UNSEEN_MS) return false;
  const { x, y } = lastTap;
  if (Math.hypot(press.clientX - x, press.clientY - y) > SAME_PLACE_PX) return false;
  if (control === lastTap.control) return stateOf(control) !== lastTap.state;
  return controlOf(document.elementFromPoint(x, y)) !== lastTap.control;
}

/** Times are the finger's own, so a tap that waited for a busy page is judged by when it was made. */
function unseen(control: Element, press: PointerEvent): boolean {
  const since = shown.get(control)?.since ?? Number.NEGATIVE_INFINITY;
  return press.timeStamp - since < UNSEEN_MS || replacesLastTapped(control, press);
}

/** Call it once, before anything is drawn. */
export function guardTaps(): void {
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label"],
  });

  let press: PointerEvent | undefined;
  function check(event: MouseEvent) {
    if (event.type === "pointerdown" && event instanceof PointerEvent) press = event;
    // A click made by a key or by a script has no `detail`.
    else if (event.detail === 0) return;
    const control = controlOf(event.target);
    if (press && control && unseen(control, press)) {
      event.stopPropagation();
      // Cancelling the press would only hide the `mousedown`, which must be cancelled to keep the focus where it is.
      if (event !== press) event.preventDefault();
    } else if (press && control && event.type === "click") {
      lastTap = { control, state: stateOf(control), x: event.clientX, y: event.clientY, time: event.timeStamp };
    }
    if (event.type === "click") press = undefined;
  }
  for (const type of ["pointerdown", "mousedown", "click"] as const) addEventListener(type, check, { capture: true });
}
