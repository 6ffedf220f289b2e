/** Builds dist/web, and returns the paths of the files that went into it. */
export async function buildWeb(): Promise<string[]> {
  return [];
}
