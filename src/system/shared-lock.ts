/** Lets any number of holders work at once, or one alone. Holders are let in in the order that they asked. */
export class SharedLock {
  private readonly holders = new Set<Promise<void>>();
  private lastExclusive: Promise<unknown> = Promise.resolve();

  async acquire(isExclusive: boolean): Promise<Disposable> {
    const ahead = isExclusive ? Promise.all(this.holders) : this.lastExclusive;
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.holders.add(released);
    if (isExclusive) this.lastExclusive = released;
    await ahead;
    return {
      [Symbol.dispose]: () => {
        this.holders.delete(released);
        release();
      },
    };
  }
}
