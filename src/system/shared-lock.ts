/** Lets any number of holders work at once, or one alone. Holders are let in in the order that they asked. */
export class SharedLock {
  private readonly holders = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  hold<T>(isAlone: boolean, work: () => Promise<T>): Promise<T> {
    const result = (isAlone ? Promise.all(this.holders) : this.lastAlone).then(work);
    const ended: Promise<unknown> = result.catch(() => {}).then(() => this.holders.delete(ended));
    this.holders.add(ended);
    if (isAlone) this.lastAlone = ended;
    return result;
  }
}
