/**
 * Runs a job in a worker inside a sandboxed frame. The frame has no origin, so a bot cannot reach
 * the page or its storage; the frame's policy bars the network; and the page never waits for it.
 */
import * as v from "valibot";
import { addressOf } from "../offline/version.js";
import { type Job, REPORT, type Report } from "./messages.js";

let runnerSource: string | undefined;

/** Aborting `signal` removes the frame, which ends the worker whatever it is doing. */
export async function runInSandbox(
  job: Job,
  onReport: (report: Report) => void,
  signal: AbortSignal,
): Promise<void> {
  // The frame can fetch nothing, so the page hands it the program.
  runnerSource ??= await fetchRunner(signal);
  signal.throwIfAborted();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    if (v.is(REPORT, data)) onReport(data);
  };

  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.src = "sandbox.html";
  frame.onload = () =>
    frame.contentWindow?.frames[0].postMessage({ runner: runnerSource, job }, "*", [port2]);
  signal.addEventListener("abort", () => {
    port1.close();
    frame.remove();
  });
  document.body.append(frame);
}

async function fetchRunner(signal: AbortSignal): Promise<string> {
  const response = await fetch(addressOf("runner.js"), { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error("The bot runner did not load. Is the server still running?");
  return response.text();
}
