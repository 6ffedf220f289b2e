/**
 * Fetches a file that the service worker keeps once it is used. On a first visit the worker may not
 * be running yet, so the file is asked for again when it is.
 */
export function fetchToKeep(address: string): Promise<Response> {
  const { serviceWorker } = navigator;
  if (serviceWorker && !serviceWorker.controller) {
    const again = (): void => void fetch(address).catch(() => {});
    serviceWorker.addEventListener("controllerchange", again, { once: true });
  }
  return fetch(address);
}
