// What carries the protocol: a WebSocket to a server, or a Worker in the offline app.
import type { ClientMessage } from "./messages";

export interface TransportListener {
  /** Messages may now be sent. Called again after each reconnection, when the host has forgotten this client. */
  up(): void;
  /** The link broke or could not be made. The transport keeps trying by itself. */
  down(): void;
  message(json: string): void;
}

export interface Transport {
  /** Only between `up` and `down`. */
  send(message: ClientMessage & { id?: number }): void;
  /** For good, and without telling the listener. A transport that lives as long as the page needs none. */
  close?(): void;
}

/** Must not call the listener before it returns. */
export type OpenTransport = (listener: TransportListener) => Transport;
