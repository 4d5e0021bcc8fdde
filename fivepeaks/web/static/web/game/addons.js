// What other parts of the client add to the table. Each is a function that gets the `Screen`, once.

import { queuedTurns } from "./plans.js";

export const ADDONS = [queuedTurns];
