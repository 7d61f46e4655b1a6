/** How long a moment stays at speed 1. */
const MILLISECONDS = 800;

/** Knows which moment is shown, and moves on by the clock while it plays. */
export class Player {
  /**
   * @param {number} last the index of the last moment
   * @param {(slide: number) => void} changed is told how many milliseconds pieces may slide for
   */
  constructor(last, changed) {
    this.last = last;
    this.changed = changed;
    this.index = 0;
    this.speed = 1;
    this.playing = false;
    this.timer = 0;
  }

  /**
   * Pauses at a moment.
   * @param {number | undefined} index undefined stays where it is
   */
  seek(index) {
    this.playing = false;
    this.moveTo(index ?? this.index);
  }

  toggle() {
    this.playing = !this.playing;
    this.moveTo(!this.playing ? this.index : this.index === this.last ? 0 : this.index + 1);
  }

  /** @param {number} wanted */
  moveTo(wanted) {
    const [longestSlide, shortestSlide, shortestStay] = [260, 100, 50];
    const index = Math.min(Math.max(wanted, 0), this.last);
    const stay = MILLISECONDS / this.speed;
    const slide = this.playing ? Math.min(stay * 0.7, longestSlide) : longestSlide;
    const slides = Math.abs(index - this.index) === 1 && slide >= shortestSlide;
    this.index = index;
    this.playing &&= index < this.last;
    clearTimeout(this.timer);
    if (this.playing) {
      const stride = Math.ceil(shortestStay / stay);
      this.timer = window.setTimeout(() => this.moveTo(index + stride), stay * stride);
    }
    this.changed(slides ? slide : 0);
  }
}
