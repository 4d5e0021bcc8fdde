// What part of the map is in sight. By itself it never goes further away than fields can be read.

/** Pixels to a unit. At `legible` the map's smallest text has 12 px, and a ring 44 px. */
const SCALES = { least: 0.1, distant: 0.36, legible: 0.58, comfortable: 0.66, close: 0.72, framed: 1.1, most: 2.2 };
const MARGIN = 50; // Of the world's box, which may be cut off without hiding anything.
const GLIDE_MILLISECONDS = 380;
const HANDS_ON_MILLISECONDS = 1500; // For so long after being steered, it is not taken away.

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** The box around points that each reach `reach` every way. */
export const boxAround = (points) => ({
  left: Math.min(...points.map(({ x, reach }) => x - reach)),
  right: Math.max(...points.map(({ x, reach }) => x + reach)),
  top: Math.min(...points.map(({ y, reach }) => y - reach)),
  bottom: Math.max(...points.map(({ y, reach }) => y + reach)),
});

/** The nearest to `value` from which `half` each way stays between two ends, or else covers them both. */
const between = (value, from, to, half) =>
  clamp(value, Math.min(from + half, to - half), Math.max(from + half, to - half));

export class Camera {
  #eye;
  #goal;
  #size;
  #scene;
  #steeredAt;
  #glide;

  /** It moves `stage`, a group in `svg`. `onmove` gets `{sight, showsAll, growth}`. */
  constructor(svg, stage, onmove, signal) {
    this.svg = svg;
    this.stage = stage;
    this.onmove = onmove;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (!width || !height || !this.#scene) return;
      const isFirst = !this.#size;
      this.#size = { width, height };
      const goal = this.#steeredAt && this.#goal ? this.#goal : this.#framing();
      if (isFirst || !this.#glide) return this.#jumpTo(goal);
      this.#goal = goal;
    });
    observer.observe(svg);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Shows the whole `world` if it stays legible, else the `interest`, or as much of that as fits around its `core`.
   * What `isLarge` need not be legible. Hands on the map are overruled only if it `must`.
   */
  frame(scene, must) {
    const isSame = JSON.stringify(scene) === JSON.stringify(this.#scene);
    this.#scene = scene;
    if (!this.#size || isSame) return;
    const isHeld = !must && performance.now() - this.#steeredAt < HANDS_ON_MILLISECONDS;
    if (!this.#steeredAt || !(isHeld || this.#shows(scene.interest ?? scene.world))) this.comeBack();
  }

  comeBack() {
    this.#steeredAt = undefined;
    this.#glideTo(this.#framing());
  }

  showAll() {
    this.#steer(this.#fitting(this.#scene.world));
  }

  /** Whether the box can be in sight and legible at once. */
  holds(box) {
    return !this.#size || this.#fitting(box).scale >= SCALES.legible;
  }

  /** Brings a box into sight, from near enough to read it if it is small enough. */
  visit(box) {
    if (!this.#size) return;
    const fitting = this.#fitting(box);
    const scale = Math.min(fitting.scale, Math.max(this.#goal.scale, SCALES.legible));
    this.#steer(scale === this.#goal.scale && this.#shows(box) ? this.#goal : { ...fitting, scale });
  }

  /** By screen pixels. */
  pan(dx, dy, { x, y, scale } = this.#eye) {
    const { left, right, top, bottom } = this.#scene.world;
    this.#steeredAt = performance.now();
    this.#jumpTo({ x: clamp(x - dx / scale, left, right), y: clamp(y - dy / scale, top, bottom), scale });
  }

  /** Keeps the point under `about`, a pointer's position, where it is. */
  zoom(factor, about) {
    const { x, y, scale: old } = this.#eye;
    const fixed = about ? this.under(about) : this.#eye;
    const scale = clamp(old * factor, SCALES.least, SCALES.most);
    this.pan((fixed.x - x) * old, (fixed.y - y) * old, { ...fixed, scale });
  }

  /** The point of the map under a pointer, or else in the middle, with the present scale. */
  under(pointer) {
    if (!pointer) return this.#eye;
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    const { x, y, scale } = this.#eye;
    return {
      x: x + (pointer.clientX - left - width / 2) / scale,
      y: y + (pointer.clientY - top - height / 2) / scale,
      scale,
    };
  }

  #steer(goal) {
    this.#steeredAt = performance.now();
    this.#glideTo(goal);
  }

  #fitting({ left, right, top, bottom }) {
    const { width, height } = this.#size;
    const scale = Math.min(width / (right - left), height / (bottom - top), SCALES.framed);
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
  }

  #framing() {
    const { world, interest, core, isLarge } = this.#scene;
    const all = this.#fitting(world);
    if (all.scale >= SCALES.legible || !interest) return all;
    const near = this.#fitting(interest);
    const scale = clamp(near.scale, isLarge ? SCALES.least : SCALES.legible, SCALES.comfortable);
    const along = (middle, pixels, from, to) => {
      const half = pixels / scale / 2;
      // Each overrules the one before: little empty table, all that is of interest, and its core.
      return [world, interest, core].reduce((value, box) => between(value, box[from], box[to], half), middle);
    };
    const { width, height } = this.#size;
    return { x: along(near.x, width, "left", "right"), y: along(near.y, height, "top", "bottom"), scale };
  }

  #sightFrom({ x, y, scale }) {
    const [width, height] = [this.#size.width / scale, this.#size.height / scale];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  #shows({ left, right, top, bottom }, slack = 1, eye = this.#goal) {
    const { x, y, width, height } = this.#sightFrom(eye);
    return Math.max(x - left, right - x - width, y - top, bottom - y - height) <= slack;
  }

  #jumpTo(eye) {
    cancelAnimationFrame(this.#glide);
    this.#glide = undefined;
    this.#look((this.#goal = eye));
  }

  #look(eye) {
    this.#eye = eye;
    const { scale } = eye;
    const sight = this.#sightFrom(eye);
    this.stage.setAttribute("transform", `scale(${scale}) translate(${-sight.x} ${-sight.y})`);
    this.svg.classList.toggle("close", scale >= SCALES.close);
    this.svg.classList.toggle("far", scale < SCALES.legible - 0.001);
    this.svg.classList.toggle("distant", scale < SCALES.distant);
    const showsAll = this.#shows(this.#scene.world, MARGIN, eye);
    this.onmove({ sight, showsAll, growth: Math.max(1, SCALES.legible / scale) });
  }

  #glideTo(goal) {
    if (prefersStillness() || document.hidden) return this.#jumpTo(goal);
    cancelAnimationFrame(this.#glide);
    this.#goal = goal;
    const [from, began] = [this.#eye, performance.now()];
    const step = () => {
      const share = 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MILLISECONDS)) ** 3;
      if (share === 1) return this.#jumpTo(this.#goal);
      const partWay = (key) => from[key] + (this.#goal[key] - from[key]) * share;
      this.#look({ x: partWay("x"), y: partWay("y"), scale: partWay("scale") });
      this.#glide = requestAnimationFrame(step);
    };
    step();
  }
}
