/** Says why the trial of a sandbox failed, and what mends that. */
import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../files/package-path.js";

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
  return `it needs bubblewrap 0.8, util-linux and user namespaces, and its trial failed (${said || "processes are not capped"})`;
}

function isOn(path: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").trim() === "1";
}
