import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../art/icon.js";
import { Lettering } from "../art/lettering.js";
import { WEB_GAMES } from "../games/index.js";
import type { Scene, WebGame } from "../games/web-game.js";
import { InstallButton } from "../offline/install.js";
import { DownloadData } from "../store/store-notice.js";
import { LinkButton } from "../ui/button.js";
import { pickFile } from "./open-file.js";

export function Home(): VNode {
  return (
    <div class="home">
      <header class="welcome">
        <h1>
          <Lettering text="Play it." /> <Lettering text="Then beat it with code." />
        </h1>
        <p>Three grid games. Play them, write a bot for them, and find out how good it is.</p>
        <p>
          New to this? <a href="#/workshop/pyrat/walls">Learn step by step</a>, in Python or
          TypeScript.
        </p>
      </header>
      <div class="game-cards">
        {WEB_GAMES.map((webGame) => (
          <GameCard key={webGame.entry.game.id} webGame={webGame} />
        ))}
      </div>
      <button type="button" class="drop-hint" onClick={pickFile}>
        <Icon name="open" />
        Open a replay, maze, board, bot or saved data, or drop one anywhere
      </button>
      <div class="home-buttons">
        <InstallButton />
        <DownloadData />
      </div>
    </div>
  );
}

function GameCard({ webGame }: { webGame: WebGame }): VNode {
  const { title, game } = webGame.entry;
  const scene = useMemo(() => posterScene(webGame), [webGame]);
  return (
    <section class="card game-card" aria-label={title} style={{ "--accent": webGame.accent }}>
      <a class="poster" href={`#/play/${game.id}`} tabIndex={-1}>
        <span class="unseen">{title}</span>
        <div inert>
          <webGame.Board {...scene} />
        </div>
      </a>
      <h2>
        <Lettering text={title} />
      </h2>
      <p>{webGame.tagline}</p>
      <div class="buttons">
        <LinkButton look="primary" icon="play" label="Play" to={`#/play/${game.id}`} />
        {webGame.daily && (
          <LinkButton icon="calendar" label="Daily" to={`#/play/${game.id}/daily`} />
        )}
        <LinkButton icon="eye" label="Watch bots" to={`#/watch/${game.id}`} />
        <LinkButton icon="code" label="Write a bot" to={`#/workshop/${game.id}`} />
      </div>
    </section>
  );
}

function posterScene({ entry, poster }: WebGame): Scene {
  const state = entry.game.start(poster.board);
  for (const move of poster.moves) state.step(move);
  return { ...poster, state };
}
