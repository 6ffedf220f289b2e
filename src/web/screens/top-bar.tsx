import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon, type IconName } from "../art/icon.js";
import { Lettering } from "../art/lettering.js";
import { WEB_GAMES } from "../games/index.js";
import type { PlayableGame } from "../games/playable-game.js";
import { usePreference } from "../store/store.js";
import { Button } from "../ui/button.js";
import { pickFile } from "./open-file.js";

const MODES: readonly { page: string; label: string; icon: IconName }[] = [
  { page: "play", label: "Play", icon: "play" },
  { page: "watch", label: "Watch", icon: "eye" },
  { page: "workshop", label: "Workshop", icon: "code" },
  { page: "edit", label: "Editor", icon: "pencil" },
];

function modesOf({ Editor }: PlayableGame): typeof MODES {
  return MODES.filter(({ page }) => page !== "edit" || Editor);
}

export function TopBar({ page, webGame }: { page: string; webGame?: PlayableGame }): VNode {
  const pageIn = (other: PlayableGame): string =>
    modesOf(other).some((mode) => mode.page === page) ? page : "play";
  return (
    <header class="top-bar">
      <a class="brand" href="#/">
        <img src="icon.svg" alt="" />
        <Lettering text="gridarena" />
      </a>
      <nav class="game-links" aria-label="Games">
        {WEB_GAMES.map((other) => (
          <a
            key={other.entry.game.id}
            href={`#/${pageIn(other)}/${other.entry.game.id}`}
            title={other.entry.title}
            aria-current={other === webGame || undefined}
          >
            <other.Emblem />
            <span class="unseen">{other.entry.title}</span>
          </a>
        ))}
      </nav>
      {webGame && (
        <nav class="mode-links" aria-label={webGame.entry.title}>
          {modesOf(webGame).map((mode) => (
            <a
              key={mode.page}
              href={`#/${mode.page}/${webGame.entry.game.id}`}
              aria-current={mode.page === page ? "page" : undefined}
            >
              <Icon name={mode.icon} />
              {mode.label}
            </a>
          ))}
        </nav>
      )}
      <div class="top-buttons">
        <Button look="icon" icon="open" label="Open a file" onClick={pickFile} />
        <ThemeButton />
      </div>
    </header>
  );
}

/** The theme follows the system's, until the player picks the other one. */
function ThemeButton(): VNode {
  const [theme, setTheme] = usePreference("theme", "system");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function toggle(): void {
    const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    setTheme(theme === opposite ? "system" : opposite);
  }
  return <Button look="icon" icon="moon" label="Switch light and dark" onClick={toggle} />;
}
