// The merging of devices with the copy on the server, without a browser.
import { expect, test } from "@playwright/test";
import * as v from "valibot";
import type { Format } from "../src/core/format";
import { byKey, byName, changedKeys, overlay } from "../src/core/items";
import { type Copied, markSent, type Save, type Tracked, takeIn, withUnsent } from "../src/core/ledger";

const format: Format<string[]> = { version: 1, fallback: [], schema: v.array(v.string()), shape: byKey(String) };

interface Server {
  entry: Copied<string[]>;
  saves: Record<string, number>;
}

class Device {
  state: Tracked<string[]> = { data: [] };
  private count = 0;
  constructor(private readonly name: string) {}

  set(data: string[]): void {
    this.state = { data, ledger: withUnsent(this.state.ledger, changedKeys(format.shape, this.state.data, data)) };
  }

  /** No reply ever comes: the device learns at its next visit whether the save arrived. */
  sync(server: Server, arrives = true): void {
    const { data, ledger } = takeIn(format, this.state, server.entry, server.saves);
    this.state = { data, ledger };
    if (ledger.unsent.length === 0) return;
    const save: Save = [this.name, ++this.count];
    this.state = { data, ledger: markSent(ledger, save) };
    if (arrives) Object.assign(server, { entry: { data, save }, saves: { ...server.saves, [this.name]: this.count } });
  }
}

const newServer = (): Server => ({ entry: { data: [] }, saves: {} });

test("devices end with every addition and no deleted item, whatever is lost on the way", () => {
  for (let seed = 1; seed <= 300; seed++) {
    let state = seed;
    const random = (n: number) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % n;
    };
    const server = newServer();
    const devices = ["a", "b", "c"].map((name) => new Device(name));
    const expected = new Set<string>();
    for (let step = 0; step < 60; step++) {
      const at = random(devices.length);
      const { data } = devices[at].state;
      const action = random(10);
      if (action < 3) {
        expected.add(`item ${step}`);
        devices[at].set([...data, `item ${step}`]);
      } else if (action < 5) {
        const gone = data[random(data.length || 1)];
        expected.delete(gone);
        devices[at].set(data.filter((item) => item !== gone));
      } else devices[at].sync(server, action > 5);
      if (action === 9) devices[at] = new Device(`wiped ${step}`);
    }
    for (const device of [...devices, ...devices]) device.sync(server);
    for (const device of devices) expect(new Set(device.state.data), `seed ${seed}`).toEqual(expected);
  }
});

test("a copy that went back to an earlier day, or was damaged, deletes nothing", () => {
  const [server, a, b] = [newServer(), new Device("a"), new Device("b")];
  a.set(["early"]);
  a.sync(server);
  const earlier = { ...server };
  b.set(["late"]);
  b.sync(server);
  b.sync(server);
  Object.assign(server, earlier);
  for (const item of ["x", "y", "z"]) {
    a.set([...a.state.data, item]);
    a.sync(server);
  }
  b.sync(server);
  expect(server.entry.data.sort()).toEqual(["early", "late", "x", "y", "z"]);

  server.entry = { data: ["x"], save: ["a", 4], fault: "damaged" };
  b.sync(server);
  expect(server.entry.data).toHaveLength(5);
});

test("of two changes to one item, the one that has come further stays", () => {
  const shape = byName<number>((answers) => answers);
  expect(overlay(shape, { a: 5, b: 1, c: 9 }, { a: 2, b: 3 }, ["a", "b", "c"])).toEqual({ a: 5, b: 3 });
});
