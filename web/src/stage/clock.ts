/** Draws only on change, and runs the animations, all of which end. */

interface Animation {
  /** Set by its first frame, so that a slow start skips nothing. */
  start?: number;
  seconds: number;
  step(share: number): void;
  done(): void;
}

export const ease = (share: number) => share * share * (3 - 2 * share);
/** Rises from 0 to 1 and falls back, as a thrown thing does. */
export const arc = (share: number) => 4 * share * (1 - share);
/** How far `share` has come between two marks, from 0 to 1. */
export const during = (share: number, from: number, to: number) =>
  Math.min(1, Math.max(0, (share - from) / (to - from)));

export class Clock {
  frames = 0;
  private running = new Set<Animation>();
  private request = 0;
  private jobs = 0;
  private hurrying = false;
  private waiting: (() => void)[] = [];
  private reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(
    private draw: () => void,
    private onBusy: (busy: boolean) => void,
  ) {}

  get instant(): boolean {
    return this.hurrying || this.reducedMotion.matches || document.hidden;
  }

  redraw = (): void => {
    if (this.request) return;
    this.request = requestAnimationFrame(this.tick);
    this.onBusy(true);
  };

  /** Calls `step` each frame with a share that ends at exactly 1. */
  animate(seconds: number, step: (share: number) => void): Promise<void> {
    this.redraw();
    step(this.instant ? 1 : 0);
    if (this.instant) return Promise.resolve();
    return new Promise((done) => this.running.add({ seconds, step, done }));
  }

  /** Keeps the stage busy until the work is done. */
  async track<Result>(work: Promise<Result>): Promise<Result> {
    this.jobs++;
    this.onBusy(true);
    try {
      return await work;
    } finally {
      this.jobs--;
      this.redraw();
    }
  }

  /** Ends every animation, and those that follow straight on from them. */
  hurry(): void {
    this.hurrying = true;
    for (const animation of this.running) this.advance(animation, 1);
    setTimeout(() => {
      this.hurrying = false;
    });
  }

  settled(): Promise<void> {
    if (!this.request && !this.jobs) return Promise.resolve();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): void {
    this.draw = () => {};
    this.hurry();
  }

  private advance(animation: Animation, share: number): void {
    if (share === 1) {
      this.running.delete(animation);
      animation.done();
    }
    animation.step(share);
  }

  private tick = (now: number): void => {
    try {
      for (const animation of this.running) {
        animation.start ??= now - 16;
        this.advance(animation, during(now - animation.start, 0, animation.seconds * 1000));
      }
      this.draw();
      this.frames++;
    } finally {
      this.request = 0;
      if (this.running.size) this.redraw();
      else setTimeout(this.rest);
    }
  };

  private rest = (): void => {
    if (this.request || this.jobs) return;
    this.onBusy(false);
    for (const resolve of this.waiting.splice(0)) resolve();
  };
}
