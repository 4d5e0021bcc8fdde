// Where each of the prompt's actions is offered: on the map or as a button. Which exist is the server's affair.

const ON_THE_MAP = ["move", "discover", "add_peak"];

export const playableCards = (table) => new Set(table.actions.map(({ card }) => card));

/** `{places, buttons}`. A place is `{id, x, y, isCell, actions}`. */
export function offers(table) {
  const { board } = table.view;
  const spots = new Map([...board.fields, ...board.sites].map((spot) => [spot.id, spot]));
  const needsNoPick = ({ card }) => !table.mine.hand.includes(card);
  const places = new Map();
  const buttons = [];
  for (const action of table.actions) {
    const spot = ON_THE_MAP.includes(action.kind) && (action.cell ?? spots.get(action.target));
    const isOffered = needsNoPick(action) || action.card === table.card;
    // Before a card is picked, the map shows every field that some card reaches.
    if (spot && (isOffered || (!table.card && !action.cell))) {
      const id = `${spot.x},${spot.y}${action.cell ? " cell" : ""}`;
      if (!places.has(id)) places.set(id, { id, x: spot.x, y: spot.y, isCell: !!action.cell, actions: [] });
      places.get(id).actions.push(action);
    }
    // A peak has a price, which only a button shows.
    if (isOffered && (!spot || action.kind === "add_peak")) buttons.push(action);
  }
  return { places: [...places.values()].sort((a, b) => a.y - b.y || a.x - b.x), buttons };
}
