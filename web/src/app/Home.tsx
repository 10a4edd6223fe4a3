// The start screen: Play first, then a tile for each feature.
import { CardRow } from "../cards/CardRow";
import { facesOf } from "../cards/faces";
import { href } from "../core/router";
import { PlayHero } from "../features/play/PlayHero";
import { routes } from "./routes";
import { t } from "./strings";

export function Home() {
  return (
    <div class="page">
      <PlayHero />
      <nav class="tiles" aria-label={t().more}>
        {routes.map(
          ({ path, title, tile }) =>
            tile && (
              <a key={path} class="tile" href={href(path)}>
                <span class="tile-cards" aria-hidden="true">
                  <CardRow faces={facesOf(tile.cards)} />
                </span>
                <span>
                  <b>{title()}</b> <small>{tile.blurb()}</small>
                </span>
              </a>
            ),
        )}
      </nav>
      <p class="credit">
        {t().credit} <a href="licenses.txt">{t().licences}</a>
      </p>
    </div>
  );
}
