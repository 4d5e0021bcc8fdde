// The map: its layers, where the camera looks, and what a pointer or key on it means.

import { nameOf } from "../game/edition.js";
import { h, redraw, s } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { fieldsIn, placeName } from "./board.js";
import { boxAround, Camera } from "./camera.js";
import { spotInWords } from "./fields.js";
import { EVERYWHERE, ground, polyline, STEP, TILE, tileReach } from "./ground.js";
import { marking, novelty } from "./marks.js";
import { createOverview } from "./overview.js";
import { placePawns, stands } from "./pawns.js";
import { ARROWS, steering } from "./steering.js";
import { target, veil } from "./targets.js";

const FINGER_PIXELS = 22;
const NEAR_STEPS = 3;
const UNDER_THE_CAPTION = 130;

const reachOf = ({ x, y, isCell }) => ({ x: x * STEP, y: y * STEP, reach: isCell ? TILE / 2 + 15 : 75 });
const boxOf = (places) => boxAround(places.map(reachOf));

export class GameMap {
  #layers = {
    ground: s("g", { "aria-hidden": true }),
    trails: s("g", { "aria-hidden": true }),
    route: s("polyline.route"),
    novelties: s("g.scaled", { "aria-hidden": true }),
    marks: s("g.marks", { "aria-hidden": true }),
    stands: s("g", { "aria-hidden": true }),
    targets: s("g.scaled"),
    fields: s("g.fields"), // Over all that points at them, which would hide their offers.
    veil: s("g"),
    pawns: s("g.pawns.scaled", { "aria-hidden": true }),
    names: s("g.place-names.scaled", { "aria-hidden": true }),
  };
  #drawFields = fieldsIn(this.#layers.fields);
  #tip = h("p.tip", { "aria-hidden": true });
  #overview = createOverview();
  #marked = new Map();
  #spots = new Map();
  #places = [];
  #seats;
  #camera;
  #growth;

  /**
   * `choose` gets the id of the place that was clicked, or nothing for a click beside all places, and whether that
   * was by touch. `onsteer` is called when someone moves the camera.
   */
  constructor({ choose, onsteer }, signal) {
    const label = gettext("Map. Arrow keys move it, plus and minus zoom, and Enter explains its middle.");
    const backdrop = s("path", { d: EVERYWHERE, fill: "url(#contours)" });
    const stage = s("g.stage", backdrop, Object.values(this.#layers));
    let isTouch = false;
    const svg = s(
      "svg.board",
      {
        role: "group",
        tabindex: 0,
        "aria-label": label,
        onpointerdown: ({ pointerType }) => (isTouch = pointerType !== "mouse"),
        onclick: (event) => choose(this.#meantBy(event), isTouch),
        onpointermove: (event) => event.pointerType === "mouse" && this.point(this.#meantBy(event)),
        onpointerleave: () => this.point(),
        onkeydown: (event) => this.#onKey(event, choose),
      },
      stage,
    );
    this.#camera = new Camera(svg, stage, (outlook) => this.#onMove(outlook), signal);
    const buttons = steering(svg, this.#camera, onsteer);
    this.element = h(
      "section.map",
      {
        "aria-label": gettext("Map"),
        onfocusin: ({ target }) => this.#onFocus(target),
        onfocusout: () => this.point(),
      },
      svg,
      this.#overview.element,
      this.#tip,
      buttons,
    );
  }

  #onMove({ sight, showsAll, growth }) {
    this.#overview.frame(sight);
    this.element.classList.toggle("shows-all", showsAll);
    if (growth === this.#growth) return;
    this.#growth = growth;
    // Not on the whole map, where every picture's style would be worked out again.
    for (const layer of this.element.querySelectorAll(".scaled")) layer.style.setProperty("--growth", growth);
  }

  /** From afar places are smaller than a finger, so the nearest counts, and first one that can be chosen. */
  #meantBy(event) {
    const hit = event.target.closest(".target")?.dataset.key;
    if (event.type === "click" && !event.detail) return hit; // A screen reader's has no position.
    const point = this.#camera.under(event);
    const reach = Math.max(STEP / 2, FINGER_PIXELS / point.scale);
    const rings = this.#places.filter(({ isCell }) => !isCell);
    return nearest(rings, point, reach) ?? hit ?? nearest([...this.#spots.values()], point, reach);
  }

  #onKey(event, choose) {
    const arrow = ARROWS[event.key];
    const { key } = event.target.dataset;
    if (arrow && key) {
      const all = [...this.#layers.targets.children];
      all.at((all.indexOf(event.target) + arrow[0] + arrow[1]) % all.length).focus();
    } else if (!["Enter", " "].includes(event.key)) return;
    else if (key) choose(key, false);
    else choose(nearest([...this.#spots.values()], this.#camera.under(), Infinity), true);
    event.preventDefault();
  }

  #onFocus(element) {
    const place = element.matches(".target:focus-visible") && this.#placeOf(element.dataset.key);
    if (!place) return;
    this.point(place.id);
    if (!place.isCell) this.#camera.visit(boxOf([place]));
  }

  #placeOf(id) {
    return this.#places.find((place) => place.id === id);
  }

  /** Says what is at a place, and traces the way there. */
  point(id) {
    const [action, spot] = [this.#placeOf(id)?.actions[0], this.#spots.get(id)];
    const byCard = action?.card ? `${nameOf(action.card)} → ` : "";
    const words = spot ? byCard + spotInWords(spot, this.#seats) : (action?.label ?? "");
    if (words === this.#tip.textContent) return;
    this.#tip.textContent = words;
    this.#layers.route.setAttribute("points", polyline(this.#found(action?.path ?? [])));
  }

  /** Of ids, and of cells as the API gives them. */
  #found(things) {
    const find = (thing) => (thing?.x === undefined ? this.#spots.get(thing) : { ...thing, isCell: true });
    return things.map(find).filter(Boolean);
  }

  /**
   * `places` can be chosen, if `isTentative` with some card. `moves` are `{seat, path}`, and `novelties` are the
   * details of actions. `followed` is where someone is acting, and `positions` where the pawns are, by seat.
   */
  draw(view, marks) {
    const { board, seats } = view;
    const { places, isTentative, moves, novelties, positions } = marks;
    const layers = this.#layers;
    const spots = new Map([...board.sites, ...board.fields].map((spot) => [spot.id, spot]));
    [this.#spots, this.#places, this.#seats] = [spots, places, seats];
    const aimed = isTentative ? [] : places;
    const lit = aimed.map(({ id }) => id);

    redraw(layers.ground, [board.tiles, board.paths.length], () => ground(board));
    this.#drawFields(view, spots);
    redraw(layers.names, [[...spots.keys()], lit], () =>
      [...spots.values()].map((spot) => placeName(spot, lit.includes(spot.id))),
    );
    redraw(layers.trails, moves, () =>
      moves.map(({ seat, path }) => s("polyline.trail", { class: `seat-${seat}`, points: polyline(this.#found(path)) })),
    );
    redraw(layers.novelties, novelties, () => novelties.map((details) => novelty(details, spots)));
    redraw(layers.targets, [places, isTentative, marks.suggested], () =>
      places.map((place) => target(place, !place.isCell && spots.get(place.id), seats, marks)),
    );
    const isVeiled = aimed.some(({ actions }) => actions[0].kind === "move");
    redraw(layers.veil, isVeiled && lit, () => isVeiled && veil(aimed));
    redraw(layers.stands, [positions, spots.size], () => stands(positions, spots));
    placePawns(layers.pawns, positions, moves, spots);
    this.#drawMarks();
    this.point();

    const world = boxAround([...board.tiles.map(tileReach), ...aimed.map(reachOf)]);
    this.#overview.draw(view, { positions, aimed }, spots, world);
    this.#camera.frame({ world, ...this.#interest(view, marks.followed, aimed) }, aimed.length > 0);
  }

  #interest({ status, seats, your_seat: mine, active_seat: active }, followed, aimed) {
    const scene = this.#found(followed ?? []);
    if (scene.length) {
      const clear = (box) => ({ ...box, top: box.top - UNDER_THE_CAPTION });
      return { interest: clear(boxOf(scene)), core: clear(boxOf(scene.slice(-1))) };
    }
    const pawn = status === "active" && this.#spots.get(seats[mine ?? active]?.position);
    if (!pawn) return {};
    const isLarge = aimed.some(({ isCell }) => isCell);
    const isNear = ({ x, y }) => Math.max(Math.abs(x - pawn.x), Math.abs(y - pawn.y)) <= NEAR_STEPS;
    // What can't all be shown would only drag the pawn to an edge.
    const showsAll = aimed.length > 0 && (isLarge || this.holds([pawn, ...aimed]));
    const shown = showsAll ? aimed : this.#places.filter(isNear);
    return { interest: boxOf([pawn, ...shown]), core: boxOf([pawn]), isLarge };
  }

  /** Whether these places can be read all at once. */
  holds(places) {
    return this.#camera.holds(boxOf(places));
  }

  /** Brings fields, sites and cells into sight. */
  look(things) {
    const found = this.#found(things);
    if (found.length) this.#camera.visit(boxOf(found));
  }

  /** Draws `{places, actions}`, in place of the earlier marks of that name. */
  mark(name, marks) {
    this.#marked.set(name, marks ?? {});
    this.#drawMarks();
  }

  #drawMarks() {
    const all = [...this.#marked];
    redraw(this.#layers.marks, [all, this.#spots.size], () => all.map((each) => marking(...each, this.#spots)));
  }
}

function nearest(places, { x, y }, reach) {
  const away = (place) => Math.hypot(place.x * STEP - x, place.y * STEP - y);
  return places.filter((place) => away(place) <= reach).sort((a, b) => away(a) - away(b))[0]?.id;
}
