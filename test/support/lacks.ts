import { test } from "vitest";

/** `test`, or if `lack` says what is missing, a skip that says so. CI allows no skip. */
export function testUnless(lack) {
  if (!lack) return test;
  return (name) =>
    test(name, ({ skip }) => {
      if (process.env.GRIDARENA_REQUIRE_ALL === "1") throw new Error(lack);
      console.warn(`Skipped "${name}": ${lack}`);
      skip(lack);
    });
}
