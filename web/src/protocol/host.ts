// The page's one connection. This is the only file that knows which transport is in use.
import { openWorker } from "../offline/transport";
import { Connection } from "./connection";
import { openSocket } from "./socket";

export const host = new Connection(SOSU_OFFLINE ? openWorker : openSocket);
