/** What Windows has in place of process groups and of scripts that run by themselves. */
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";

export const IS_WINDOWS = process.platform === "win32";

const PROCESS_TERMINATE_AND_SET_QUOTA = 0x101;
const EXTENDED_LIMIT_INFORMATION = 9;
const KILL_ON_JOB_CLOSE = 0x2000;
/** The bytes of JOBOBJECT_EXTENDED_LIMIT_INFORMATION, and the place of its LimitFlags. */
const LIMITS_BYTES = process.arch === "ia32" ? 112 : 144;
const LIMIT_FLAGS_OFFSET = 16;

/** Puts a process in a job of its own, and returns the way to end all that is in the job. */
export type JobMaker = (pid: number) => () => void;

let loaded: { readonly makeJob?: JobMaker } | undefined;

/**
 * A job holds a process and all that it starts. Windows ends them when the job's handle is closed,
 * as it is however this process ends. Node has no call for jobs, so this needs the optional koffi.
 */
export function loadJobMaker(): JobMaker | undefined {
  try {
    loaded ??= { makeJob: jobMaker(createRequire(import.meta.url)("koffi")) };
  } catch {
    loaded = {};
  }
  return loaded.makeJob;
}

function jobMaker(koffi: typeof import("koffi")): JobMaker {
  const kernel = koffi.load("kernel32.dll");
  const createJob = kernel.func("void *__stdcall CreateJobObjectW(void *, void *)");
  const limitJob = kernel.func(
    "int __stdcall SetInformationJobObject(void *, int, void *, uint32)",
  );
  const openProcess = kernel.func("void *__stdcall OpenProcess(uint32, int, uint32)");
  const assign = kernel.func("int __stdcall AssignProcessToJobObject(void *, void *)");
  const close = kernel.func("int __stdcall CloseHandle(void *)");
  const limits = Buffer.alloc(LIMITS_BYTES);
  limits.writeUInt32LE(KILL_ON_JOB_CLOSE, LIMIT_FLAGS_OFFSET);

  return (pid) => {
    const job = createJob(null, null);
    limitJob(job, EXTENDED_LIMIT_INFORMATION, limits, limits.length);
    const child = openProcess(PROCESS_TERMINATE_AND_SET_QUOTA, 0, pid);
    assign(job, child);
    close(child);
    return () => close(job);
  };
}

export function isBatchFile(path: string): boolean {
  return /\.(cmd|bat)$/i.test(path);
}

interface Invocation {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
}

/** Only cmd.exe runs a batch file. Each word reaches it in a variable, so that `%` and `&` stay text. */
export function throughCmd({ argv, cwd, env }: Invocation): Invocation {
  const names = argv.map((_, index) => `GRIDARENA_WORD_${index}`);
  // Wine's cmd.exe expands a variable's text again, so a folder with % in its name is left unsaid.
  const file = cwd.includes("%") && dirname(argv[0]) === cwd ? `.\\${basename(argv[0])}` : argv[0];
  const texts = argv.with(0, file);
  const words = Object.fromEntries(names.map((name, index) => [name, `"${texts[index]}"`]));
  const line = names.map((name) => `%${name}%`).join(" ");
  const cmd = process.env.ComSpec ?? "cmd.exe";
  return { argv: [cmd, "/d", "/s", "/c", `"${line}"`], cwd, env: { ...env, ...words } };
}
