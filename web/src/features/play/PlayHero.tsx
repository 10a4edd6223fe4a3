// The top of the start screen: one tap to a game.
import { levelName } from "../../board/seating";
import { CardRow } from "../../cards/CardRow";
import { facesOf } from "../../cards/faces";
import { href } from "../../core/router";
import { rulesWords } from "../../setup/ruleWords";
import { Icon } from "../../ui/Icon";
import { withMyPrimes } from "../primes/list";
import { offerGame, savedGame, setup } from "./current";
import { t } from "./strings";
import "./play.css";

export function PlayHero() {
  const { seats, rules, assist } = setup.value;
  const unfinished = savedGame.value && !savedGame.value.over;
  const play = () => offerGame({ settings: withMyPrimes(setup.value) });
  const others = seats.slice(1).map(({ bot, name }, i) => (bot ? levelName(bot) : name || t().seat(i + 2)));
  const summary = [...rulesWords(rules), t().versus(others.join(t().separator)), assist && t().assist];
  return (
    <section class="hero felt">
      <div class="hero-cards" aria-hidden="true">
        <CardRow faces={facesOf("2TXQ7")} />
      </div>
      <h1>{t().name}</h1>
      <p>{t().tagline}</p>
      {unfinished && (
        <a class="button primary big" href={href("game")}>
          {t().resume}
        </a>
      )}
      <button type="button" class={unfinished ? "button" : "button primary big"} onClick={play}>
        {unfinished ? t().newGame : t().play}
      </button>
      <a class="hero-settings" href={href("setup")}>
        <Icon name="sliders" />
        <span>
          <b>{t().settings}</b> <small>{summary.filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="next" />
      </a>
    </section>
  );
}
