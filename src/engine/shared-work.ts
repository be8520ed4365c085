interface Job<Outcome> {
  readonly done: Promise<Outcome>;
  readonly stop: AbortController;
  callers: number;
}

/** Work that several callers may want at once. It is done once, and stopped if they all give up. */
export class SharedWork<Outcome> {
  private readonly jobs = new Map<string, Job<Outcome>>();

  async join(
    key: string,
    work: (signal: AbortSignal) => Promise<Outcome>,
    signal?: AbortSignal,
  ): Promise<Outcome> {
    signal?.throwIfAborted();
    const job = this.jobs.get(key) ?? this.start(key, work);
    job.callers++;
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        reject(signal?.reason);
        if (--job.callers > 0) return;
        this.forget(key, job);
        job.stop.abort(signal?.reason);
      };
      signal?.addEventListener("abort", giveUp);
      job.done.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
    });
  }

  private start(key: string, work: (signal: AbortSignal) => Promise<Outcome>): Job<Outcome> {
    const stop = new AbortController();
    const done = work(stop.signal).finally(() => this.forget(key, job));
    const job: Job<Outcome> = { done, stop, callers: 0 };
    this.jobs.set(key, job);
    return job;
  }

  private forget(key: string, job: Job<Outcome>): void {
    if (this.jobs.get(key) === job) this.jobs.delete(key);
  }
}
