import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const shared = {
  testTimeout: 120_000,
  setupFiles: ["test/support/setup.ts"],
  // A process then loads the source, and starts a browser, once for all its files.
  isolate: false,
};

export default defineConfig({
  test: {
    // Most tests wait on other processes, so there is work for more than one a core.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...shared,
          name: "tests",
          include: ["test/**/*.test.ts"],
          exclude: ["test/web/**", "test/reference/**", "test/install/**"],
        },
      },
      { test: { ...shared, name: "browser", include: ["test/web/*.test.ts"] } },
      { test: { ...shared, name: "reference", include: ["test/reference/*.test.ts"] } },
      {
        test: {
          ...shared,
          name: "install",
          include: ["test/install/*.test.ts"],
          // Packing the tarball makes dist afresh, and the wheel is packed from it.
          fileParallelism: false,
        },
      },
    ],
  },
});
