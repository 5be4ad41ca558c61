const steps: (() => unknown)[] = [];

/** For support modules. Their own afterAll would run for one test file only, since a worker loads them once. */
export function afterEachFile(step: () => unknown) {
  steps.push(step);
}

/** Runs the steps last to first, as afterAll does, and all of them even if one throws. */
export async function cleanUp() {
  const errors: unknown[] = [];
  for (const step of steps.toReversed()) {
    try {
      await step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
