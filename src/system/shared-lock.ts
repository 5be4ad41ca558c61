interface Hold extends Disposable {
  /** Whether anyone else has held the lock meanwhile. */
  wasShared: boolean;
}

/** Lets any number of holders work at once, or one alone. Holders are let in in the order that they asked. */
export class SharedLock {
  private readonly unreleased = new Set<Promise<void>>();
  private readonly holds = new Set<Hold>();
  private lastExclusive: Promise<unknown> = Promise.resolve();

  async acquire(isExclusive: boolean): Promise<Hold> {
    const ahead = isExclusive ? Promise.all(this.unreleased) : this.lastExclusive;
    const hold: Hold = { wasShared: false, [Symbol.dispose]() {} };
    const released = new Promise<void>((resolve) => {
      hold[Symbol.dispose] = () => {
        this.unreleased.delete(released);
        this.holds.delete(hold);
        resolve();
      };
    });
    this.unreleased.add(released);
    if (isExclusive) this.lastExclusive = released;
    await ahead;
    this.holds.add(hold);
    if (this.holds.size > 1) for (const each of this.holds) each.wasShared = true;
    return hold;
  }
}
