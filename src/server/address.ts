/** Where a course may be reached. A link is as good as a password, so it must not travel unencrypted. */
import { InputError, quote } from "../core/errors.js";

function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

export function checkEncrypted({ protocol, hostname, origin }: URL, allowsHttp: boolean): void {
  if (protocol === "https:" || isLoopback(hostname) || allowsHttp) return;
  throw new InputError(
    `${origin} is plain HTTP, so others on the network could read personal links; use https, or add --allow-http`,
  );
}

/** The origin that links begin with. Nothing, if that is the address that the server listens on. */
export function readOrigin(
  host: string,
  url: string | undefined,
  allowsHttp: boolean,
): string | undefined {
  if (url === undefined) {
    if (isLoopback(host)) return undefined;
    throw new InputError(
      `--host ${host} lets other machines in, so give the address that they use, as in --url https://arena.example.org`,
    );
  }
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol) || address.href !== `${address.origin}/`) {
    throw new InputError(
      `--url takes an address with no path, such as https://arena.example.org, not ${quote(url)}`,
    );
  }
  checkEncrypted(address, allowsHttp);
  return address.origin;
}
