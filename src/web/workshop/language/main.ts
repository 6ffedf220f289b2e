/** language.js: the worker's side of completion.ts. */
import { DraftService } from "./service.js";

/** scripts/build-web.ts writes it in. */
declare const DECLARATIONS: Readonly<Record<string, string>>;

const service = new DraftService(DECLARATIONS);

addEventListener(
  "message",
  ({ data, ports: [port] }: MessageEvent<[keyof DraftService, never]>) => {
    const [question, input] = data;
    port.postMessage(service[question](input));
  },
);
