import type { Route } from "../../app/route";
import { href } from "../../core/router";
import { Tile } from "../../ui/Tile";
import { DataLink } from "../data/Reminder";
import { studyEntries } from "./entries";
import { t } from "./strings";

function StudyScreen() {
  return (
    <div class="page">
      <h1>{t().title}</h1>
      <nav class="tiles" aria-label={t().title}>
        {studyEntries.map(
          ({ path, title, tile }) =>
            tile && <Tile key={path} href={href(path)} cards={tile.cards} title={title()} blurb={tile.blurb()} />,
        )}
      </nav>
      <DataLink />
    </div>
  );
}

export const studyRoutes: Route[] = [
  { path: "study", title: () => t().title, Screen: StudyScreen, tile: { cards: "QK", blurb: () => t().blurb } },
  ...studyEntries.map((route) => ({ ...route, tile: undefined })),
];
