// The page's one connection. This is the only file that knows which transport is in use.
import { openWorker } from "../offline/transport";
import { Connection } from "./connection";
import { socketTransport } from "./socket";

const IDLE_MS = 15_000;

export const host = new Connection(SOSU_OFFLINE ? openWorker : socketTransport(IDLE_MS));
