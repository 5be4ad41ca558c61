import { defineConfig } from "vitest/config";

function suite(name: string, folders: string, testTimeout: number) {
  const include = [`test/${folders}/**/*.test.ts`];
  return { extends: true as const, test: { name, include, testTimeout, hookTimeout: testTimeout } };
}

export default defineConfig({
  test: {
    maxConcurrency: 3,
    maxWorkers: 2,
    projects: [
      // Needs only Node and git.
      suite("quick", "{unit,cli,action,support}", 60_000),
      // These need what .ci/run installs, and fail without it. The last runs with loopback as its only network.
      suite("outside", "outside", 600_000),
      suite("offline", "offline", 600_000),
    ],
  },
});
