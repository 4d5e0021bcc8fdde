// A finished game, as the screen asks for it.

import { Replay } from "../review/replay.js";

export const replayControls = (table, screen) => new Replay(table, screen);

export const showScoreSheet = (table, screen) => screen.replay.showScoreSheet();
