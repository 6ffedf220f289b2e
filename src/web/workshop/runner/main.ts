/** runner.js: plays a workshop bot's games, inside the sandbox. */
import { messageOf } from "../../../core/errors.js";
import type { Order, Report } from "../messages.js";
import { Python } from "./python-bot.js";
import { Run } from "./run.js";
import { carryOut } from "./tasks.js";

let python: Python | undefined;

async function obey(order: Order, send: (report: Report) => void): Promise<void> {
  if ("task" in order) {
    const run = new Run(order, python, send);
    await carryOut(order.task, run).catch((error) => run.reportError(error));
    run.endLine();
  } else if (order.python) {
    python = new Python();
    await python.start(order.python);
  }
}

addEventListener("message", ({ ports: [port] }) => {
  const send = (report: Report): void => port.postMessage(report);
  port.onmessage = ({ data }: MessageEvent<Order>) =>
    obey(data, send).then(
      () => send({ type: "done", broken: python?.broken }),
      (error) => send({ type: "done", broken: messageOf(error) }),
    );
});
