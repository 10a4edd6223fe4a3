import type { Route } from "../../app/route";
import { CommentaryScreen } from "./CommentaryScreen";
import { CreateEventScreen } from "./CreateEventScreen";
import { EventCalls } from "./EventCalls";
import { EventScreen } from "./EventScreen";
import { KeyScreen } from "./KeyScreen";
import { MatchScreen } from "./MatchScreen";
import { ProjectorScreen } from "./ProjectorScreen";
import { t } from "./strings";
import "./events.css";
import "./results.css";
import "./projector.css";

const title = () => t().event;

export const eventRoutes: Route[] = [
  { path: "new-event", title: () => t().create, Screen: CreateEventScreen },
  { path: "event", title, Screen: EventScreen, Notice: EventCalls },
  { path: "event-key", title, Screen: KeyScreen },
  { path: "event-table", title, Screen: MatchScreen, bare: true },
  { path: "event-screen", title, Screen: ProjectorScreen, bare: true },
  { path: "event-commentary", title: () => t().commentary, Screen: CommentaryScreen },
];
