// A large link with a fan of cards. It stands in a `tiles` grid.
import { CardRow } from "../cards/CardRow";
import { facesOf } from "../cards/faces";

interface Props {
  href: string;
  /** Standard letters, at most three. */
  cards: string;
  title: string;
  blurb: string;
  badge?: string | false;
}

export function Tile({ href, cards, title, blurb, badge }: Props) {
  return (
    <a class="tile" href={href}>
      <span class="tile-cards" aria-hidden="true">
        <CardRow faces={facesOf(cards)} />
      </span>
      <span>
        <b>{title}</b> <small>{blurb}</small> {badge && <span class="chip">{badge}</span>}
      </span>
    </a>
  );
}
