/** runner.js: plays a workshop bot's games, inside the sandbox. */
import { messageOf } from "../../../core/errors.js";
import type { Command, Report } from "../messages.js";
import { Python } from "./python-bot.js";
import { Run } from "./run.js";
import { carryOut } from "./tasks.js";

let python: Python | undefined;

async function obey(command: Command, send: (report: Report) => void): Promise<void> {
  if ("task" in command) {
    const run = new Run(command, python, send);
    await carryOut(command.task, run).catch((error) => run.reportError(error));
    run.endLine();
  } else if (command.python) {
    python = new Python();
    await python.start(command.python);
  }
}

addEventListener("message", ({ ports: [port] }) => {
  const send = (report: Report): void => port.postMessage(report);
  port.onmessage = ({ data }: MessageEvent<Command>) =>
    obey(data, send).then(
      () => send({ type: "done", broken: python?.broken }),
      (error) => send({ type: "done", broken: messageOf(error) }),
    );
});
