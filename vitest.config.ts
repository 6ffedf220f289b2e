import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, setupFiles: ["test/support/setup.ts"] };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "tests",
          include: ["test/**/*.test.ts"],
          exclude: ["test/reference/**"],
        },
      },
      { test: { ...shared, name: "reference", include: ["test/reference/*.test.ts"] } },
    ],
  },
});
