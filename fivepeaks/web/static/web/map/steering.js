// Moving the camera by drag, pinch, wheel, keys and buttons.

import { h, iconButton } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_PIXELS = 7;
const PAN_PIXELS = 70;
const ZOOM_STEP = 1.35;

/** Gives the buttons. `onsteer` is called after each use of anything. */
export function steering(svg, camera, onsteer) {
  const steer = (move) => () => (move(), onsteer());
  const moves = {
    "+": steer(() => camera.zoom(ZOOM_STEP)),
    "-": steer(() => camera.zoom(1 / ZOOM_STEP)),
    0: steer(() => camera.showAll()),
  };
  svg.addEventListener("keydown", (event) => {
    const arrow = event.target === svg && ARROWS[event.key];
    const pan = arrow && steer(() => camera.pan(-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS));
    const move = pan || moves[event.key === "=" ? "+" : event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move();
  });
  const onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), event);
    onsteer();
  };
  svg.addEventListener("wheel", onwheel, { passive: false });
  followPointers(svg, camera, onsteer);
  return h(
    "div.zoom",
    iconButton("plus", gettext("Zoom in"), moves["+"]),
    iconButton("minus", gettext("Zoom out"), moves["-"]),
    iconButton("fit", gettext("Show the whole map"), moves[0]),
    iconButton("pin", gettext("Back to the action"), () => camera.comeBack()),
  );
}

function followPointers(svg, camera, onsteer) {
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
    if (other) camera.zoom(apart(event, other) / apart(before, other), other);
    else camera.pan(event.clientX - before.clientX, event.clientY - before.clientY);
    onsteer();
  });
  for (const type of ["pointerup", "pointercancel"]) {
    svg.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  svg.addEventListener("click", (event) => dragging && event.detail && event.stopImmediatePropagation(), true);
}
