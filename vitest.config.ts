import { defineConfig } from "vitest/config";
import { importFromBuild } from "./test/support/build.js";

function suite(name: string, folders: string, testTimeout: number) {
  const include = [`test/${folders}/**/*.test.ts`];
  return { name, include, testTimeout, hookTimeout: testTimeout };
}

export default defineConfig({
  test: {
    maxConcurrency: 3,
    maxWorkers: 2,
    setupFiles: ["test/support/setup.ts"],
    projects: [
      // Needs only Node and git, and tests a fresh build of src/.
      {
        extends: true,
        plugins: [importFromBuild()],
        test: {
          ...suite("quick", "{unit,e2e,support}", 60_000),
          globalSetup: ["test/support/build.ts"],
          server: { deps: { external: [/\/liftbench-build-\w+\//] } },
          // Each worker loads the product once.
          isolate: false,
          // More workers than cores, since many tests wait for a timeout or a child process.
          maxWorkers: 4,
          // Vitest requires this of a project with its own number of workers.
          sequence: { groupOrder: 1 },
        },
      },
      // These test the committed dist/. They need what .ci/run installs, and fail without it.
      // The last runs with loopback as its only network.
      { extends: true, test: suite("toolchains", "toolchains", 600_000) },
      { extends: true, test: suite("integration", "integration", 600_000) },
    ],
  },
});
