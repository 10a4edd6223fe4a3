// The addresses of an event's screens. Only a secret link holds a token, after the "#", which no server is sent.
import { href, shareable } from "../../core/router";
import { eventHref } from "../online/links";

export { eventHref };

export const eventLink = (code: string): string => shareable(eventHref(code));
export const secretLink = (token: string): string => shareable(href(`event-key/${token}`));
export const projectorHref = (code: string): string => href(`event-screen/${code}`);
export const tableHref = (code: string, match: number): string => href(`event-table/${code}/${match}`);
export const commentaryHref = (code: string, match: number): string => href(`event-commentary/${code}/${match}`);
export const fileHref = (code: string, name: "standings.csv" | "records.txt"): string => `events/${code}/${name}`;

/** From what follows the path in those addresses, or from a token. */
export const codeIn = (rest: string): string => (rest.split(/[/.]/)[0] ?? "").toUpperCase();
export const matchIn = (rest: string): number => Number(rest.split("/")[1]);
