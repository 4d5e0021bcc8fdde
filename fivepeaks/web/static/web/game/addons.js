// What other parts of the client add to the table. Each is a function that gets the `Screen`, once.

import { addChat } from "../chat/panel.js";
import { addTitleReport } from "../people/report.js";
import { teach } from "../teach/addon.js";
import { queuedTurns } from "./plans.js";
import { followRematch } from "./rematch.js";

export const ADDONS = [queuedTurns, followRematch, teach, addChat, addTitleReport];
