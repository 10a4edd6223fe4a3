// The page's one connection. This is the only file that knows which transport is in use.
import { Connection } from "./connection";
import { openSocket } from "./socket";

export const host = new Connection(openSocket);
