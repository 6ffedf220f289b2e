import { printable } from "../../core/values/text.js";
import { chooseUrl, URL_VARIABLE } from "../../runner/queue/address.js";
import { interruptible, outlastReader } from "../../terminal/interrupt.js";
import { readJobs } from "../../tournament/flags.js";
import type { Command } from "../command.js";
import { onPort, portFlag } from "../port-flag.js";
import { chooseSandbox, SANDBOX_FLAGS } from "../sandbox-flags.js";

/** Students' links hold the port, so the default never changes or falls back. */
const DEFAULT_PORT = 4744;
const DEFAULT_HOST = "127.0.0.1";

export const serve: Command = {
  usage: "serve <folder>",
  summary: "run a course: uploads, marks, a ladder and a final",
  flags: {
    ...portFlag(DEFAULT_PORT),
    "--host <address>": `the address to listen on (default: ${DEFAULT_HOST}, this machine only)`,
    "--url <url>": "the address that students use, such as https://arena.example.org",
    "--allow-http": "take a --url that is not https, on a network that you trust",
    ...SANDBOX_FLAGS,
    "--redis <url>": `have workers play the games, through this Redis server (or set ${URL_VARIABLE})`,
    "--jobs <count>": "games of the ladder or the final at once (default: a core for each bot)",
  },

  async run({ operands: [folder], flags }) {
    const { readOrigin } = await import("../../server/address.js");
    const { serveCourse } = await import("../../server/serve.js");
    const say = (text: string): void => console.error(printable(text));
    const host = flags.text("host") ?? DEFAULT_HOST;
    const request = {
      ...{ folder, host, say, onReady },
      origin: readOrigin(host, flags.text("url"), flags.has("allow-http")),
      redisUrl: chooseUrl(flags.text("redis")),
      jobs: readJobs(flags),
      sandbox: await chooseSandbox(flags, { privatePaths: [folder], say }),
    };
    outlastReader();
    await interruptible((signal) =>
      onPort(flags, DEFAULT_PORT, (port) => serveCourse({ ...request, port, signal })),
    );
  },
};

function onReady({ teacher, invites }: { teacher: string; invites: string }): void {
  console.log(
    `The course is running. Ctrl-C stops it.\nThe students' links are in ${printable(invites)}\nThe teacher's link: ${teacher}`,
  );
}
