// The start screen: Play first, then a tile for each feature.
import { href } from "../core/router";
import { DataLink, Reminder } from "../features/data/Reminder";
import { PlayHero } from "../features/play/PlayHero";
import { Tile } from "../ui/Tile";
import { routes } from "./routes";
import { t } from "./strings";

export function Home() {
  return (
    <div class="page">
      <PlayHero />
      <Reminder />
      <nav class="tiles" aria-label={t().more}>
        {routes.map(
          ({ path, title, tile }) =>
            tile && <Tile key={path} href={href(path)} cards={tile.cards} title={title()} blurb={tile.blurb()} />,
        )}
      </nav>
      <DataLink />
      <p class="credit">
        {t().credit} <a href="licenses.txt">{t().licences}</a>
      </p>
    </div>
  );
}
