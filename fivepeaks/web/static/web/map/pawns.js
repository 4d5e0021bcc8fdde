// The pawns, which walk to their places.

import { pawnShape } from "../game/pieces.js";
import { redraw, s } from "../lib/dom.js";
import { prefersStillness } from "./camera.js";
import { STEP } from "./ground.js";

const STRIDE_MILLISECONDS = 220;

const standing = ({ x, y }) => `translate(${x * STEP}px, ${y * STEP}px)`;

/** A ring tells whose the field is. The pawn stands beside it, so that its offer stays in view. */
function figure(seat, company) {
  const isAlone = company.length === 1;
  const [dx, dy] = isAlone ? [53, -12] : [(company.indexOf(seat) - (company.length - 1) / 2) * 34, 92];
  return [
    isAlone && s("circle.stand", { r: 44 }),
    s(
      "g",
      { transform: `translate(${dx} ${dy})` },
      s("g.grows", s("g.figure", { transform: "scale(1.4) translate(-16 -36)" }, pawnShape(seat))),
    ),
  ];
}

/** `positions` are field ids by seat, and `moves` are the latest `{seat, path}`. */
export function placePawns(layer, positions, moves, spots) {
  positions.forEach((position, seat) => {
    const pawn = layer.children[seat] ?? layer.appendChild(s("g", { class: `seat-${seat}` }));
    const company = [...positions.keys()].filter((other) => positions[other] === position);
    const [before, from] = [pawn.style.transform, pawn.dataset.position];
    redraw(pawn, company, () => figure(seat, company));
    pawn.dataset.position = position;
    pawn.style.transform = standing(spots.get(position));
    if (!from || from === position || prefersStillness()) return;
    const { path = [] } = moves.findLast((move) => move.seat === seat && move.path.at(-1) === position) ?? {};
    const frames = [before, ...path.slice(1, -1).map((id) => standing(spots.get(id))), pawn.style.transform];
    pawn.animate({ transform: frames }, { duration: STRIDE_MILLISECONDS * frames.length, easing: "ease-in-out" });
  });
}
