/** The built command on a real pseudo-terminal, with a terminal emulator to read its screen. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "../support/command.js";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  pageDown: "\x1b[6~",
  ctrlC: "\x03",
};
const [BEGIN_FRAME, END_FRAME] = ["\x1b[?2026h", "\x1b[?2026l"];
const BUTTONS = { left: 0, middle: 1, right: 2 };

export const press = (button, { x, y }) => `\x1b[<${BUTTONS[button]};${x + 1};${y + 1}M`;
export const release = (button, spot) => press(button, spot).replace(/M$/, "m");
export const click = (button, spot) => press(button, spot) + release(button, spot);

export function onTerminal(line: string, { cwd = ROOT, env = {}, node = [] as string[] } = {}) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const command = [process.execPath, ...node, join(ROOT, "dist/cli.js"), ...line.split(" ")];
  const script = join(ROOT, "test/terminal/on_terminal.py");
  const child = spawn("python3", [script, "80", "24", ...command.filter(Boolean)], {
    cwd,
    env: { ...process.env, TERM: "xterm-256color", LC_ALL: "C.UTF-8", NO_COLOR: "", ...env },
  });
  onTestFinished(() => void child.stdin.end());
  const closed = once(child, "close");
  let output = "";
  let shown = 0;
  let report = "";
  child.stdin.on("error", () => {});
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    // Like a real terminal, it shows a frame only when all of it has come.
    const unfinished = output.lastIndexOf(BEGIN_FRAME) > output.lastIndexOf(END_FRAME);
    const end = unfinished ? output.lastIndexOf(BEGIN_FRAME) : output.length;
    terminal.write(output.slice(shown, end));
    shown = Math.max(shown, end);
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    report += text;
  });

  const order = (data) => void child.stdin.write(`${JSON.stringify(data)}\n`);
  const rows = () => {
    const { active } = terminal.buffer;
    return Array.from({ length: terminal.rows }, (_, y) =>
      active
        .getLine(active.baseY + y)
        .translateToString(false, 0, terminal.cols)
        .trimEnd(),
    );
  };
  const text = () => rows().join("\n");
  const poll = () => expect.poll(text, { timeout: 30_000, interval: 20 });

  return {
    rows,
    text,
    output: () => output,
    cell: ({ x, y }) => terminal.buffer.active.getLine(y).getCell(x),
    type: (keys: string) => order({ type: keys }),
    signal: (name: string) => order({ signal: name }),
    resize(columns: number, lines: number) {
      terminal.resize(columns, lines);
      order({ size: [columns, lines] });
    },
    shows: (wanted: string | RegExp) => poll().toMatch(wanted),
    find(wanted: string) {
      const y = rows().findIndex((row) => row.includes(wanted));
      return { x: rows()[y].indexOf(wanted), y };
    },

    /** Waits for the end, checks that the terminal is as it was, and gives the exit status. */
    async ended() {
      const screenUnlessEnded = () => (child.exitCode === null ? text() : "ended");
      await expect.poll(screenUnlessEnded, { timeout: 30_000, interval: 20 }).toBe("ended");
      await closed;
      await new Promise<void>((resolve) => terminal.write("", resolve));
      const { status, settingsRestored } = JSON.parse(report);
      expect({
        settingsRestored,
        screen: terminal.buffer.active.type,
        mouse: terminal.modes.mouseTrackingMode,
        wraps: terminal.modes.wraparoundMode,
        cursorHidden: output.lastIndexOf("\x1b[?25l") > output.lastIndexOf("\x1b[?25h"),
      }).toEqual({
        settingsRestored: true,
        screen: "normal",
        mouse: "none",
        wraps: true,
        cursorHidden: false,
      });
      return status;
    },
  };
}
