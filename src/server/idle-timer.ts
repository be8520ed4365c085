/** Calls `onIdle` once nothing has been asked for so long. Time spent waiting on us does not count. */
export class IdleTimer {
  private readonly timer: NodeJS.Timeout;
  private waiting = 0;
  private isStopped = false;

  constructor(seconds: number, onIdle: () => void) {
    this.timer = setTimeout(() => this.waiting === 0 && onIdle(), seconds * 1_000).unref();
  }

  touch(): void {
    if (!this.isStopped) this.timer.refresh();
  }

  async pausedFor<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    this.waiting++;
    try {
      return await work();
    } finally {
      this.waiting--;
      this.touch();
    }
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }
}
