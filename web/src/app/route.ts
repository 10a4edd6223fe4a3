import type { ComponentType } from "preact";
import type { Address } from "../core/router";

/** One screen, as a feature offers it to routes.ts. */
export interface Route {
  /** The first part of the address: "rules" for "#/rules". */
  path: string;
  title(): string;
  Screen: ComponentType<Address>;
  /** Gives it a tile on the start screen, showing these cards (standard letters, at most three). */
  tile?: { cards: string; blurb(): string };
  /** Drawn among the app's messages on every screen: a `<p>`, or nothing. */
  Notice?: ComponentType;
  /** It fills the window, without the app's header. */
  bare?: boolean;
}
