/** The address of one of the site's scripts, in this page's version: two versions never mix. */
export function addressOf(file: string): string {
  return `${file}?v=${document.documentElement.dataset.version}`;
}
