/** Says why the trial of a sandbox failed, and what fixes that. */
import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../files/package-path.js";

export const NEEDS_LINUX =
  process.platform === "win32"
    ? "it needs Linux; run gridarena in WSL2 (`wsl --install`), or on a Linux machine"
    : "it needs Linux; run gridarena on a Linux machine, or in a virtual one";
export const NEEDS_BUBBLEWRAP =
  "bubblewrap is not installed; run `sudo apt install bubblewrap`, or the same with dnf or pacman";

/** Ubuntu turns it on from 24.04. */
const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
/** AppArmor lets a namespace be made, and then denies whichever step first needs a right in it. */
const DENIED = /Permission denied|Operation not permitted|No permissions? to creat/i;

/** `said` is the first line that the trial printed. */
export function explainTrial(said: string, appArmorSwitch = APPARMOR_SWITCH): string {
  if (DENIED.test(said) && isOn(appArmorSwitch)) {
    const profile = packagePath("examples/apparmor/bwrap");
    return `AppArmor restricts user namespaces here, as on Ubuntu 24.04 (${said}). To allow them for bubblewrap alone, run \`sudo cp "${profile}" /etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/bwrap\``;
  }
  return `it needs bubblewrap 0.8, util-linux and user namespaces, and its trial failed (${said || "processes are not capped"}); a container may forbid them, so try outside it`;
}

function isOn(path: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").trim() === "1";
}
