/** The maze that is played when no other is named. Its loops leave room to dodge the minotaur. */
export const DEFAULT_MAZE: readonly string[] = [
  "*********************",
  "*s    *       *     *",
  "* *** * ** ** * *** *",
  "*       *   *       *",
  "*** * *** * *** * * *",
  "*   *     *     * * *",
  "* *** *** * *** *   *",
  "*       *     *   ***",
  "* ** ** * *** * *   *",
  "* *     *     * *** *",
  "* * *** *** * *     *",
  "* * *** *   * * *** *",
  "*         *        f*",
  "*********************",
];

export const DEFAULT_SIZE = { width: DEFAULT_MAZE[0].length, height: DEFAULT_MAZE.length };
