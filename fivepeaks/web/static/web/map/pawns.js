// The pawns, which walk to their places.

import { pawnShape } from "../game/pieces.js";
import { redraw, s } from "../lib/dom.js";
import { prefersStillness } from "./camera.js";
import { at, STEP } from "./ground.js";

const STRIDE_MILLISECONDS = 220;

const standing = ({ x, y }) => `translate(${x * STEP}px, ${y * STEP}px)`;

/** Where a pawn's foot can be, and the step to the neighbour that it would hide. The name has the lower left. */
const PERCHES = [
  { foot: [60, 4], side: [1, 0] },
  { foot: [6, -46], side: [0, -1] },
  { foot: [-60, 4], side: [-1, 0] },
  { foot: [18, 92], side: [0, 1] },
  { foot: [48, -30] },
  { foot: [50, 70] },
  { foot: [-48, -30] },
  { foot: [80, -30] },
  { foot: [82, 70] },
];

/** Beside its field and clear of the others, so that every offer stays in view. */
function perch(field, rank, spots) {
  const isFree = ({ side }) =>
    !side || !(spots.has(`${field.x + side[0]},${field.y + side[1]}`) || (side[0] < 0 && field.peak));
  return PERCHES.filter(isFree)[rank].foot;
}

const companyAt = (position, positions) => [...positions.keys()].filter((seat) => positions[seat] === position);

/** A ring tells whose a field is, with an arc for each who is there. */
export const stands = (positions, spots) =>
  positions.map((position, seat) => {
    const [field, company] = [spots.get(position), companyAt(position, positions)];
    return s("circle.stand", {
      class: `seat-${seat}`,
      r: field.trades || field.peak || field.peak_cost ? 50 : 43,
      transform: at(field),
      pathLength: company.length,
      "stroke-dasharray": "1 9",
      "stroke-dashoffset": -company.indexOf(seat),
    });
  });

const figure = (seat, [dx, dy]) =>
  s(
    "g",
    { transform: `translate(${dx} ${dy})` },
    s("g.grows", s("g.figure", { transform: "scale(1.4) translate(-16 -36)" }, pawnShape(seat))),
  );

/** `positions` are field ids by seat, and `moves` are the latest `{seat, path}`. */
export function placePawns(layer, positions, moves, spots) {
  positions.forEach((position, seat) => {
    const pawn = layer.children[seat] ?? layer.appendChild(s("g", { class: `seat-${seat}` }));
    const [before, from] = [pawn.style.transform, pawn.dataset.position];
    const foot = perch(spots.get(position), companyAt(position, positions).indexOf(seat), spots);
    redraw(pawn, foot, () => figure(seat, foot));
    pawn.dataset.position = position;
    pawn.style.transform = standing(spots.get(position));
    if (!from || from === position || prefersStillness()) return;
    const { path = [] } = moves.findLast((move) => move.seat === seat && move.path.at(-1) === position) ?? {};
    const frames = [before, ...path.slice(1, -1).map((id) => standing(spots.get(id))), pawn.style.transform];
    pawn.animate({ transform: frames }, { duration: STRIDE_MILLISECONDS * frames.length, easing: "ease-in-out" });
  });
}
