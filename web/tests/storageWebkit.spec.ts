// Storage in WebKit, whose back/forward cache keeps a page that then hears nothing of other tabs.
import { expect } from "./support/fixtures";
import { test } from "./support/webkit";

test("a page that comes back from the cache keeps what another tab added", async ({ webkit, server }) => {
  async function add(value: string, size: number) {
    await webkit.type("textarea", value);
    await webkit.press("Add");
    await webkit.sees(`Your list (${size})`);
  }
  await webkit.goto("./#/primes");
  await add("613", 1);
  await webkit.evaluate(() => Reflect.set(window, "cached", true));
  const first = await webkit.command<string>("GET", "/window");
  await webkit.goto(`${server.url}licenses.txt`);

  await webkit.command("POST", "/window", await webkit.command<object>("POST", "/window/new", { type: "tab" }));
  await webkit.goto("./#/primes");
  await add("811", 2);

  await webkit.command("POST", "/window", { handle: first });
  await webkit.command("POST", "/back");
  await webkit.sees("Your list (2)");
  expect(await webkit.evaluate(() => "cached" in window)).toBe(true);
  await add("101", 3);

  // WebKit also makes the copy, and gets it back.
  await webkit.goto("./#/data");
  await webkit.sees("Up to date.");
  await webkit.goto("./licenses.txt");
  await webkit.evaluate(() => localStorage.clear());
  await webkit.goto("./#/primes");
  await webkit.sees("Your list (3)");
});
