import { addHomeSection, addLink, addRoute, lazily } from "../lib/areas.js";
import { gettext } from "../lib/i18n.js";
import { myTournaments, tournamentsPage } from "../tournaments/list.js";

addRoute(/^\/tournaments$/, tournamentsPage);
addRoute(/^\/tournaments\/new$/, lazily(() => import("../tournaments/new.js"), "newTournamentPage"));
addRoute(/^\/tournaments\/([0-9a-f-]{36})$/i, lazily(() => import("../tournaments/page.js"), "tournamentPage"));
addLink("#/tournaments", () => gettext("Tournaments"));
addHomeSection(myTournaments);
