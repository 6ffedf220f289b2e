const SLOW_GAME_MS = 1000;

/** Keeps track of whose games are taking long, so that a progress line can name them. */
export class SlowGames {
  readonly #slow = new Map<Promise<unknown>, string>();
  readonly #onSlow: () => void;

  constructor(onSlow: () => void) {
    this.#onSlow = onSlow;
  }

  get names(): string[] {
    return [...new Set(this.#slow.values())];
  }

  readonly waitFor = <T>(name: string, game: Promise<T>): Promise<T> => {
    const timer = setInterval(() => {
      this.#slow.set(game, name);
      this.#onSlow();
    }, SLOW_GAME_MS).unref();
    return game.finally(() => {
      clearInterval(timer);
      this.#slow.delete(game);
    });
  };
}
