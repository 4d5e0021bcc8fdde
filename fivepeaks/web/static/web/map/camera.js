// Pan and zoom for an SVG, by pointer, wheel, pinch and keys.

const SCALES = { least: 0.12, legible: 0.36, close: 0.45, comfortable: 0.56, framed: 1.15, most: 2.2 };
const MARGIN = 50; // Of the world's box, which may be cut off without hiding anything.
const GUTTER_PIXELS = 44; // On the right, under the zoom buttons.
const DRAG_PIXELS = 7;
const GLIDE_MILLISECONDS = 280;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** The box around points that each reach `reach` every way. */
export const boxAround = (points) => ({
  left: Math.min(...points.map(({ x, reach }) => x - reach)),
  right: Math.max(...points.map(({ x, reach }) => x + reach)),
  top: Math.min(...points.map(({ y, reach }) => y - reach)),
  bottom: Math.max(...points.map(({ y, reach }) => y + reach)),
});

export class Camera {
  #eye;
  #sight;
  #size;
  #world;
  #interest;
  #steered = false;
  #glide;

  /** It moves `stage`, a group in `svg`. `onmove` gets the box that is in sight, and whether that is all. */
  constructor(svg, stage, onmove, signal) {
    this.svg = svg;
    this.stage = stage;
    this.onmove = onmove;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      this.#size = { width: contentRect.width - GUTTER_PIXELS, height: contentRect.height };
      this.#look(this.#steered && this.#eye ? this.#eye : this.#framing());
    });
    observer.observe(svg);
    signal.addEventListener("abort", () => observer.disconnect());
    this.#followPointers();
    svg.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
  }

  /** Shows the whole `world` if it stays legible, else the `interest`. Once steered, moves only if it `must`. */
  frame(world, interest, must) {
    const isSame = JSON.stringify([world, interest]) === JSON.stringify([this.#world, this.#interest]);
    [this.#world, this.#interest] = [world, interest];
    if (!this.#size || isSame || (this.#steered && (!must || this.#shows(interest)))) return;
    this.#steered = false;
    this.#glideTo(this.#framing());
  }

  showAll() {
    this.#steered = this.#fitting(this.#world).scale < SCALES.legible;
    this.#glideTo(this.#fitting(this.#world));
  }

  reveal(box) {
    if (this.#eye && !this.#shows(box)) this.#look({ ...this.#fitting(box), scale: this.#eye.scale });
  }

  centre(box) {
    this.#steered = true;
    if (this.#eye)
      this.#look({ ...this.#fitting(box), scale: Math.max(this.#eye.scale, SCALES.comfortable) });
  }

  /** By screen pixels. */
  pan(dx, dy) {
    const { x, y, scale } = this.#eye;
    const { left, right, top, bottom } = this.#world;
    this.#steered = true;
    this.#look({ x: clamp(x - dx / scale, left, right), y: clamp(y - dy / scale, top, bottom), scale });
  }

  /** Keeps the point under `about`, a pointer's position, where it is. */
  zoom(factor, about) {
    const { left, top } = this.svg.getBoundingClientRect();
    const { width, height } = this.#size;
    const [dx, dy] = about ? [about.clientX - left - width / 2, about.clientY - top - height / 2] : [0, 0];
    const { x, y, scale: old } = this.#eye;
    const scale = clamp(old * factor, SCALES.least, SCALES.most);
    this.#eye = { x: x + dx / old, y: y + dy / old, scale };
    this.pan(dx, dy);
  }

  #fitting({ left, right, top, bottom }) {
    const scale = Math.min(
      this.#size.width / (right - left),
      this.#size.height / (bottom - top),
      SCALES.framed,
    );
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
  }

  #framing() {
    const whole = this.#fitting(this.#world);
    if (whole.scale >= SCALES.legible || !this.#interest) return whole;
    const near = this.#fitting(this.#interest);
    const scale = clamp(near.scale, whole.scale, SCALES.comfortable);
    const within = (value, from, to, half) =>
      to - from > 2 * half ? clamp(value, from + half, to - half) : (from + to) / 2;
    const { left, right, top, bottom } = this.#world;
    const { width, height } = this.#size;
    return {
      x: within(near.x, left, right, width / scale / 2),
      y: within(near.y, top, bottom, height / scale / 2),
      scale,
    };
  }

  #shows({ left, right, top, bottom }, slack = 0) {
    const { x, y, width, height } = this.#sight;
    return Math.max(x - left, right - x - width, y - top, bottom - y - height) <= slack;
  }

  #look(eye) {
    cancelAnimationFrame(this.#glide);
    this.#eye = eye;
    const [width, height] = [this.#size.width / eye.scale, this.#size.height / eye.scale];
    const [x, y] = [eye.x - width / 2, eye.y - height / 2];
    this.#sight = { x, y, width: width + GUTTER_PIXELS / eye.scale, height };
    this.stage.setAttribute("transform", `scale(${eye.scale}) translate(${-x} ${-y})`);
    this.svg.classList.toggle("close", eye.scale >= SCALES.close);
    this.onmove(this.#sight, this.#shows(this.#world, MARGIN));
  }

  #glideTo(goal) {
    if (prefersStillness() || document.hidden) return this.#look(goal);
    const [from, began] = [this.#eye, performance.now()];
    const step = () => {
      const share = 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MILLISECONDS)) ** 3;
      const between = (key) => from[key] + (goal[key] - from[key]) * share;
      this.#look({ x: between("x"), y: between("y"), scale: between("scale") });
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  #onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), event);
  }

  #followPointers() {
    const { svg } = this;
    const pointers = new Map();
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    let dragging = false;
    svg.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) pointers.clear();
      dragging = pointers.size > 0;
      pointers.set(event.pointerId, event);
    });
    svg.addEventListener("pointermove", (event) => {
      const before = pointers.get(event.pointerId);
      if (!before || !event.buttons || (!dragging && apart(before, event) < DRAG_PIXELS)) return;
      // Capturing only now leaves plain clicks to the targets, and keeps a drag from being one.
      dragging = true;
      svg.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      const other = [...pointers.values()].find((each) => each !== event);
      if (other) this.zoom(apart(event, other) / apart(before, other), other);
      else this.pan(event.clientX - before.clientX, event.clientY - before.clientY);
    });
    for (const type of ["pointerup", "pointercancel"]) {
      svg.addEventListener(type, (event) => pointers.delete(event.pointerId));
    }
  }
}
