import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    maxConcurrency: 3,
    maxWorkers: 2,
    projects: [
      // Needs only Node and git.
      {
        extends: true,
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: ["test/outside/**"],
          testTimeout: 60_000,
        },
      },
      // Needs the programs that .ci/run installs, and fails without them.
      {
        extends: true,
        test: {
          name: "outside",
          include: ["test/outside/**/*.test.ts"],
          testTimeout: 900_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
