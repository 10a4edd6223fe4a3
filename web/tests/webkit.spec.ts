// The main paths in real WebKit, since most players have an iPhone.
import { expect } from "./support/fixtures";
import { test } from "./support/webkit";

const card = (name: string) => `button:has([aria-label="${name}"])`;

test("in WebKit a game is played, and the judge's verdict can be read", async ({ webkit }) => {
  await webkit.goto("./#/new?hands=37K,Q&stock=444&pace=0&seed=1");
  await webkit.click(`.hand ${card("3")}`);
  await webkit.press("Play");
  await webkit.sees("CPU passed");
  await webkit.command("POST", "/refresh");
  await webkit.type(".typed", "k7");
  await webkit.sees("137");
  const overflow = () => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    return [scrollHeight - innerHeight, scrollWidth - innerWidth];
  };
  expect(await webkit.evaluate(overflow)).toEqual([0, 0]);
  await webkit.press("Play");
  await webkit.sees("You win!");

  await webkit.goto("./#/judge");
  for (let i = 0; i < 2; i++) await webkit.click(`.card-keys ${card("K (13)")}`);
  expect(await webkit.evaluate(overflow)).toEqual([0, 0]);
  await webkit.press("Judge");
  await webkit.sees("Penalty: 2 cards");
  const penaltyHeight = () => document.querySelector("#ruling .ruling-result")?.clientHeight;
  await expect.poll(() => webkit.evaluate(penaltyHeight)).toBeGreaterThan(30);
});
