import { root } from './dom';
import { type Arguments, call, type Host, textOf } from './host';
import { type Chart, encode, type Frame, type Request } from './protocol';

/** The build of this page. Hosts cache pages, so it may be older than the server. */
export const BUILD = root.dataset.build ?? '';

/** Runs the Go function from a schedule and a request to markup. */
export interface Engine {
  /** Whether it answers at once, and can show a gesture's knock-on moves. */
  readonly local: boolean;
  /** The last journal entry that it draws. */
  readonly rank: number;
  draw(request: Request): Chart | Promise<Chart>;
  /** Takes in what has been written, which settles the oldest gestures that it supposed. */
  catchUp(settled: number): Promise<void>;
}

export class ServerEngine implements Engine {
  readonly local = false;
  rank = 0;
  schedule = '';
  private readonly host: Host;
  /** Tiles that sit side by side must show one rank, so the rank moves only when asked to. */
  private catchUps = 0;
  private caughtUp = 0;

  constructor(host: Host) {
    this.host = host;
  }

  async frame(request: Request, more?: Arguments): Promise<Frame> {
    const args = { schedule: this.schedule, state: encode(request), build: BUILD, ...more };
    return JSON.parse(textOf(await call(this.host, 'view_frame', args))) as Frame;
  }

  /** Gets a frame at the rank on screen, or at the latest after catchUp. */
  async pinned(request: Request): Promise<Frame> {
    const catchUps = this.catchUps;
    const behind = catchUps > this.caughtUp;
    const frame = await this.frame(behind ? request : { ...request, rank: this.rank });
    if (behind) [this.rank, this.caughtUp] = [frame.rank, catchUps];
    return frame;
  }

  async draw(request: Request): Promise<Chart> {
    return (await this.pinned(request)).chart as Chart;
  }

  catchUp(): Promise<void> {
    this.catchUps++;
    return Promise.resolve();
  }
}
