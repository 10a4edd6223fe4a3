// The offline app has no rooms or events: build.mjs gives it an empty list in place of this file.
import type { Route } from "../../app/route";
import { eventRoutes } from "../events/routes";
import { CreateScreen } from "./CreateScreen";
import { HubScreen } from "./HubScreen";
import { PlayedScreen } from "./PlayedScreen";
import { recentRooms } from "./presence";
import { QuickScreen } from "./QuickScreen";
import { RoomNotices } from "./RoomNotices";
import { RoomScreen } from "./RoomScreen";
import { t } from "./strings";
import "./online.css";

function blurb(): string {
  const [code] = recentRooms();
  return code ? t().seatedIn(code) : t().blurb;
}

export const onlineRoutes: Route[] = [
  { path: "online", title: () => t().title, Screen: HubScreen, tile: { cards: "TK", blurb } },
  { path: "new-room", title: () => t().create, Screen: CreateScreen },
  { path: "quick", title: () => t().quick, Screen: QuickScreen },
  { path: "room", title: () => t().room, Screen: RoomScreen, Notice: RoomNotices, bare: true },
  { path: "played", title: () => t().replay, Screen: PlayedScreen },
  ...eventRoutes,
];
