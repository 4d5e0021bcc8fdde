// The map: the board, the pawns with their last moves, and the places that can be chosen.

import { pawnShape } from "../game/pieces.js";
import { h, iconButton, redraw, s } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { boxAround, Camera, prefersStillness } from "./camera.js";
import { fieldInWords, fieldPicture, siteInWords, sitePicture } from "./fields.js";
import { at, ground, stamp, STEP, TILE, tileReach } from "./ground.js";
import { marking } from "./marks.js";
import { createOverview } from "./overview.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_PIXELS = 70;
const ZOOM_STEP = 1.35;
const FIELD_SCALE = 0.84; // Leaves room to see the path between neighbours.
const STRIDE_MILLISECONDS = 170;

const reachOf = ({ x, y, isCell }) => ({ x: x * STEP, y: y * STEP, reach: isCell ? TILE / 2 + 15 : 85 });
const line = (spots) => spots.map(({ x, y }) => `${x * STEP},${y * STEP}`).join(" ");

/** At the lower left, which pawns and goods leave free, and further out where the picture fills that corner. */
function placeName({ x, y, name, peak, trades, peak_cost: cost }) {
  const [dx, dy] = peak ? [-36, 50] : [-27, trades || cost ? 54 : 45];
  return s("text", { x: x * STEP + dx, y: y * STEP + dy }, name);
}

const EVERYWHERE = "M-9000-9000h18000v18000h-18000z";

/** Dims all but `places`. */
const veil = (places) =>
  s("path.veil", {
    d:
      EVERYWHERE +
      places.map(({ x, y }) => `M${x * STEP - 48} ${y * STEP}a48 48 0 1 0 96 0a48 48 0 1 0-96 0`).join(""),
  });

export function createMap(choose, signal) {
  const layers = {
    ground: s("g", { "aria-hidden": true }),
    trails: s("g", { "aria-hidden": true }),
    route: s("polyline.route"),
    fields: s("g"),
    veil: s("g"),
    marks: s("g.marks", { "aria-hidden": true }),
    cells: s("g"),
    targets: s("g"),
    pawns: s("g.pawns", { "aria-hidden": true }),
    names: s("g.place-names", { "aria-hidden": true }),
  };
  const label = gettext("Map. Arrow keys move it, plus and minus zoom.");
  const stage = s("g.stage", s("path", { d: EVERYWHERE, fill: "url(#contours)" }), Object.values(layers));
  const svg = s(
    "svg.board",
    { role: "group", tabindex: 0, "aria-label": label, onkeydown: steer, onclick: explain },
    stage,
  );
  const caption = h("p.caption", { role: "status" });
  const overview = createOverview(() => camera.showAll());
  const camera = new Camera(svg, stage, overview.frame, signal);
  const element = h(
    "section.map",
    { "aria-label": gettext("Map") },
    svg,
    overview.element,
    caption,
    h(
      "div.zoom",
      iconButton("plus", gettext("Zoom in"), () => camera.zoom(ZOOM_STEP)),
      iconButton("minus", gettext("Zoom out"), () => camera.zoom(1 / ZOOM_STEP)),
      iconButton("fit", gettext("Show the whole map"), () => camera.showAll()),
    ),
  );
  const holders = new Map();
  const pawns = [];
  const marked = new Map();
  let spots;

  function steer(event) {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.target !== svg) {
      const targets = [...svg.querySelectorAll(".target")];
      targets.at((targets.indexOf(event.target) + arrow[0] + arrow[1]) % targets.length).focus();
    } else if (arrow) camera.pan(-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS);
    else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM_STEP);
    else if (event.key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (event.key === "0") camera.showAll();
    else return;
    event.preventDefault();
  }

  function explain({ target }) {
    caption.textContent = target.closest(".field")?.getAttribute("aria-label") ?? "";
  }

  function target(place, seats, { isTentative, suggested }) {
    const spot = !place.isCell && spots.get(place.id);
    const isSuggested = place.actions.some(({ id }) => id === suggested?.id);
    const meaning = [
      ...place.actions.map((action) => `${action.label}.`),
      spot?.kind && fieldInWords(spot, seats),
    ];
    const trace = (path = []) => layers.route.setAttribute("points", line(path.map((id) => spots.get(id))));
    const radius = spot?.trades || spot?.peak ? 49 : 42;
    const half = TILE / 2 - 14;
    return s(
      "g.target",
      {
        class: [isTentative && "tentative", isSuggested && "suggested"],
        transform: at(place),
        role: "button",
        tabindex: 0,
        "data-key": place.id,
        "data-action": place.actions[0].id,
        onclick: () => choose(place),
        onkeydown: (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), choose(place)),
        onpointerenter: () => trace(place.actions[0].path),
        onpointerleave: () => trace(),
        onfocusin: ({ currentTarget }) => {
          trace(place.actions[0].path);
          if (currentTarget.matches(":focus-visible")) camera.reveal(boxAround([reachOf(place)]));
        },
      },
      s("title", meaning.filter(Boolean).join(" ")),
      place.isCell
        ? [
            s("rect.ring", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 22 }),
            stamp(place.actions[0].card, 0, 0, 130),
          ]
        : [s("circle.halo", { r: radius }), s("circle.ring", { r: radius })],
      isSuggested && [s("circle.bulb", { cx: -40, cy: -44, r: 22 }), stamp("hint", -40, -44, 30)],
    );
  }

  function placePawns({ seats }, moves) {
    const lastMove = ({ seat }) => moves.findLastIndex((move) => move.seat === seat);
    let delay = 0; // Moves that arrive together are shown one after another.
    for (const { seat, position } of seats.toSorted((a, b) => lastMove(a) - lastMove(b))) {
      const company = seats.filter((other) => other.position === position).map((other) => other.seat);
      // Alone, a pawn stands at the field's edge and leaves its picture in view.
      const [dx, dy] =
        company.length > 1 ? [(company.indexOf(seat) - (company.length - 1) / 2) * 32, 82] : [38, 4];
      const standing = ({ x, y }) => `translate(${x * STEP + dx}px, ${y * STEP + dy}px)`;
      const size = company.length > 1 ? 1.45 : 2;
      const figure = () => s("g", { transform: `scale(${size}) translate(-16 -36)` }, pawnShape(seat));
      pawns[seat] ??= layers.pawns.appendChild(s("g", { class: `seat-${seat}` }));
      const pawn = pawns[seat];
      const [before, from] = [pawn.style.transform, pawn.dataset.position];
      redraw(pawn, size, figure);
      pawn.dataset.position = position;
      pawn.style.transform = standing(spots.get(position));
      if (!from || from === position || prefersStillness()) continue;
      const { path = [] } =
        moves.findLast((move) => move.seat === seat && move.path.at(-1) === position) ?? {};
      const frames = [
        before,
        ...path.slice(1, -1).map((id) => standing(spots.get(id))),
        pawn.style.transform,
      ];
      const duration = STRIDE_MILLISECONDS * frames.length;
      pawn.animate({ transform: frames }, { duration, delay, fill: "backwards", easing: "ease-in-out" });
      delay += duration;
    }
  }

  /** `marks` is `{places, isTentative, suggested, moves}`. */
  function draw(view, marks) {
    const { board, seats } = view;
    const { places, moves, isTentative } = marks;
    spots = new Map([...board.sites, ...board.fields].map((spot) => [spot.id, spot]));
    const piece = (spot, words, picture) =>
      s(
        "g.field",
        { transform: `${at(spot)} scale(${FIELD_SCALE})`, role: "img", "aria-label": words },
        s("title", words),
        picture,
      );
    const name = ({ x, y, peak }) => {
      const side = [1, -1].find((dy) => !spots.has(`${x},${y + dy}`));
      return (
        side &&
        s(
          "text.peak-name",
          { x: x * STEP, y: y * STEP + (side > 0 ? 70 : -62), "aria-hidden": true },
          peak.name,
        )
      );
    };
    const fields = board.fields.toSorted((a, b) => !!a.peak - !!b.peak || a.y - b.y);

    redraw(layers.ground, [board.tiles, board.paths.length], () => ground(board));
    redraw(layers.fields, [board.sites, fields.map(({ id }) => id)], () => [
      board.sites.map((site) => piece(site, siteInWords(site), sitePicture())),
      fields.filter(({ peak }) => peak).map(name),
      fields.map(({ id }) => holders.set(id, s("g")).get(id)),
    ]);
    for (const field of fields) {
      const words = fieldInWords(field, seats);
      redraw(holders.get(field.id), words, () => piece(field, words, fieldPicture(field)));
    }
    redraw(layers.names, [...spots.keys()], () => [...spots.values()].map(placeName));
    redraw(layers.trails, moves, () =>
      moves.map(({ seat, path }) =>
        s("polyline.trail", { class: `seat-${seat}`, points: line(path.map((id) => spots.get(id))) }),
      ),
    );
    for (const [name, isCell] of [
      ["cells", true],
      ["targets", false],
    ]) {
      const some = places.filter((place) => place.isCell === isCell);
      redraw(layers[name], [some, isTentative, marks.suggested], () =>
        some.map((place) => target(place, seats, marks)),
      );
    }
    const isAiming = !isTentative && places.some(({ actions }) => actions[0].kind === "move");
    element.classList.toggle("aiming", !isTentative && places.length > 0);
    redraw(layers.veil, isAiming && places, () => isAiming && veil(places));
    layers.route.setAttribute("points", "");
    caption.textContent = "";
    placePawns(view, moves);
    drawMarks();

    const followed = seats[view.your_seat ?? view.active_seat];
    const wanted = isTentative ? [] : places;
    const world = boxAround([...board.tiles.map(tileReach), ...wanted.map(reachOf)]);
    const interest =
      view.status === "active" &&
      followed &&
      boxAround([spots.get(followed.position), ...wanted].map(reachOf));
    overview.draw(view, spots, world);
    camera.frame(world, interest, wanted.length > 0 && !!interest);
  }

  /** Brings a field to the middle, and traces a path to it. */
  function point(path) {
    const way = path.map((id) => spots.get(id));
    layers.route.setAttribute("points", line(way));
    camera.centre(boxAround(way.map(reachOf)));
  }

  function drawMarks() {
    redraw(layers.marks, [[...marked], spots.size], () => [...marked].map((each) => marking(...each, spots)));
  }

  function mark(name, marks) {
    marked.set(name, marks ?? {});
    if (spots) drawMarks();
  }

  return { element, draw, point, mark };
}
