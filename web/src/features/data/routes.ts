import type { Route } from "../../app/route";
import { DataScreen } from "./DataScreen";
import { LinkScreen } from "./LinkScreen";
import { t } from "./strings";

export const dataRoutes: Route[] = [
  { path: "data", title: () => t().title, Screen: DataScreen },
  ...(SOSU_OFFLINE ? [] : [{ path: "link", title: () => t().joinTitle, Screen: LinkScreen }]),
];
