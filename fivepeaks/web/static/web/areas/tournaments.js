import { addHomeSection, addLink, addRoute } from "../lib/areas.js";
import { gettext } from "../lib/i18n.js";
import { myTournaments, tournamentsPage } from "../tournaments/list.js";

addRoute(/^\/tournaments$/, tournamentsPage);
addRoute(/^\/tournaments\/new$/, async (visit) =>
  (await import("../tournaments/new.js")).newTournamentPage(visit),
);
addRoute(/^\/tournaments\/([0-9a-f-]{36})$/i, async (visit) =>
  (await import("../tournaments/page.js")).tournamentPage(visit),
);
addLink("#/tournaments", () => gettext("Tournaments"));
addHomeSection(myTournaments);
