// Fingers. In every test, a locator's click(), tap(), check() and uncheck() are one deliberate press: by touch on a
// touch device, and by mouse otherwise. Hurried fingers are doubleTap() and tapQuickly(). Drag with drag().
import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Locator, type Page } from "@playwright/test";

const RETRY_MS = 120;
const MOST_TRIES = 12;
const HURRIED_GAP_MS = 150;
const CONTACT_MS = 30;
/** Long enough to have read what is there. The tap guard drops a press that comes sooner. */
export const LOOK_MS = 400;

/** In the page: whether the last press became a click that got past the app's tap guard, which sits on the window. */
function watchPresses(): boolean {
  let outcome = Promise.resolve(true);
  let settle = (_taken: boolean) => {};
  const onControl = ({ target }: Event) => target instanceof Element && !!target.closest("a, button, input, label");
  let aimed = false;
  const onPress = (press: Event) => {
    aimed = onControl(press);
    outcome = new Promise((resolve) => {
      settle = resolve;
    });
  };
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", () => setTimeout(settle, 0, false), true);
  // A card that waits to be dealt stands still, and may then fly from under the finger.
  document.addEventListener("click", (click) => settle(!aimed || onControl(click)), true);
  // A press on something that is disabled, or that goes away under the finger, makes no click at all.
  const pressTaken = () => Promise.race([outcome, new Promise((resolve) => setTimeout(resolve, 5000, true))]);
  Object.assign(window, { pressTaken });
  return navigator.maxTouchPoints > 0;
}

const touchScreens = new WeakMap<Page, boolean>();

async function watched(page: Page): Promise<{ touch: boolean }> {
  if (!touchScreens.has(page)) {
    await page.addInitScript(watchPresses);
    touchScreens.set(page, await page.evaluate(watchPresses));
  }
  return { touch: touchScreens.get(page) === true };
}

/** Playwright has no setting for this, so it replaces the methods that all locators share. Call it once. */
export function pressLikeAPerson(any: Locator): void {
  const shared: Locator = Object.getPrototypeOf(any);
  const { click, tap } = shared;

  /** A person looks before pressing. A test does not, so it presses again if the guard says that it was too soon. */
  async function press(this: Locator, options?: Parameters<Locator["tap"]>[0]) {
    const page = this.page();
    const { touch } = await watched(page);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      await (touch ? tap : click).call(this, options);
      // It fails only if the press left the page.
      if (await page.evaluate("pressTaken()").catch(() => true)) return;
      await sleep(RETRY_MS);
    }
    throw new Error(`The tap guard keeps refusing ${this}.`);
  }

  const setTo = (checked: boolean) =>
    async function (this: Locator) {
      if ((await this.isChecked()) !== checked) await press.call(this);
      await expect(this).toBeChecked({ checked });
    };
  Object.assign(shared, { click: press, tap: press, check: setTo(true), uncheck: setTo(false) });
}

/** Their centres, after a look that is also long enough for a card that waits to be dealt to set off. */
async function aimAt(...targets: Locator[]): Promise<{ x: number; y: number }[]> {
  for (const target of targets) await target.waitFor();
  await sleep(LOOK_MS);
  const centres = [];
  for (const target of targets) {
    await target.hover({ trial: true });
    const box = await target.boundingBox();
    if (!box) throw new Error(`${target} is not shown.`);
    centres.push({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }
  return centres;
}

/** Drags one control onto another: by touch on a touch device, and by mouse otherwise. */
export async function drag(source: Locator, target: Locator): Promise<void> {
  const page = source.page();
  const [from, to] = await aimAt(source, target);
  if (!(await watched(page)).touch) return source.dragTo(target);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** A finger whose taps carry times 150 ms apart, however long a loaded machine takes to deliver them. */
async function hurriedFinger(page: Page) {
  await watched(page);
  const screen = await page.context().newCDPSession(page);
  let time = Date.now() - HURRIED_GAP_MS;
  return async (point: { x: number; y: number }) => {
    time += HURRIED_GAP_MS;
    await sleep(Math.max(0, time + CONTACT_MS - Date.now()));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: time / 1000 });
    const timestamp = (time + CONTACT_MS) / 1000;
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await page.evaluate("pressTaken()");
  };
}

/** Two taps on one spot. The second lands on whatever is there by then, after `effect` has become visible. */
export async function doubleTap(target: Locator, effect?: Locator): Promise<void> {
  const [point] = await aimAt(target);
  const tap = await hurriedFinger(target.page());
  await tap(point);
  if (effect) await expect(effect).toBeVisible();
  await tap(point);
}

/** One tap on each, as fast as a double tap, aimed at where they all were before the first. */
export async function tapQuickly(first: Locator, ...rest: Locator[]): Promise<void> {
  const points = await aimAt(first, ...rest);
  const tap = await hurriedFinger(first.page());
  for (const point of points) await tap(point);
}
