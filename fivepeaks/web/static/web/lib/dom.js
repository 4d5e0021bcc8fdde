// Building elements. Strings always become text nodes, so nothing that a user typed is ever parsed.

const SVG = "http://www.w3.org/2000/svg";

/** `h("a.button", {href, onclick}, "text", child, [more])`. The attributes may be left out. */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

/** The same for SVG. */
export const s = (selector, ...rest) => build((tag) => document.createElementNS(SVG, tag), selector, rest);

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const { class: more, ...attributes } = rest[0]?.constructor === Object ? rest.shift() : {};
  const names = [...classes, more].flat().filter(Boolean);
  if (names.length) element.setAttribute("class", names.join(" "));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
    else if (value) element.setAttribute(name, "");
  }
  element.append(...present(rest));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Replaces an element's children. The focus moves to the new element with the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

const drawn = new WeakMap();

/** Fills an element only if the `facts` that it shows have changed, which also spares a click under way. */
export function redraw(element, facts, content) {
  const key = JSON.stringify(facts);
  if (!drawn.has(element) || drawn.get(element) !== key) fill(element, content());
  drawn.set(element, key);
}

/** A drawing's symbol in the page. A thing that we have no drawing of gets a neutral one. */
export const drawing = (name) => document.getElementById(`i-${name}`) ?? drawing("unknown");
export const sprite = (name) => `#${drawing(name).id}`;

/** A mountain view that fills its box. */
export function landscape(name) {
  const { width, height } = drawing(`view-${name}`).viewBox.baseVal;
  return s(
    "svg.landscape",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
    s("use", { href: sprite(`view-${name}`) }),
  );
}

export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return s("svg.icon", meaning, label && s("title", label), s("use", { href: sprite(name) }));
}

export const iconButton = (name, label, onclick, attributes = {}) =>
  h(
    "button.round",
    { "aria-label": label, title: label, "data-key": name, onclick, ...attributes },
    icon(name),
  );

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
