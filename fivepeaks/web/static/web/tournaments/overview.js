// The head of a tournament's page: what it is, and what the viewer can do.

import { confirm } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { ensureAccount, me } from "../lib/session.js";
import { dayAndTime } from "../lib/time.js";
import { playerLink } from "../people/names.js";
import { reportTitleButton } from "../people/report.js";
import { inviteLink, waysIn } from "../setup/invite-link.js";
import { termList } from "../setup/terms.js";
import { formatName, stage } from "./words.js";

export const isOver = ({ status }) => !["waiting", "active"].includes(status);

export function overview(context, leaders, edition) {
  const { tournament } = context;
  const { id, name, organiser, rounds, invite, you_organise: organises } = tournament;
  const shape = [
    formatName(tournament.format),
    interpolate(gettext("tables of %(count)s"), { count: tournament.table_size }),
    rounds && interpolate(ngettext("%(count)s round", "%(count)s rounds", rounds), { count: rounds }),
  ];
  const isWaiting = tournament.status === "waiting";
  const mayReport =
    me && organiser && !organises && (tournament.your_status || tournament.visibility === "public");
  const link = invite && inviteLink(`/tournaments/${id}`, invite.code);
  return [
    h("div.title", h("h1", h("bdi", name)), stage(tournament)),
    termList(tournament, shape, [edition]),
    leaders.length > 0 &&
      h(
        "p.note.fresh.named",
        icon("badge"),
        gettext("First place:"),
        leaders.map((each) => playerLink(each)),
      ),
    notes(tournament).map((text) => h("p.note", text)),
    isWaiting && link,
    h("div.buttons", controls(context)),
    !isWaiting && link && h("details.more-options", h("summary", gettext("Link for spectators")), link),
    h(
      "div.small-print.named",
      gettext("Organiser:"),
      playerLink({ username: organiser, bot_account: tournament.organiser_bot_account }),
      mayReport && reportTitleButton({ username: organiser, tournament: id, about: "title" }, name),
    ),
  ];
}

function notes({
  status,
  starts_at: at,
  your_status: own,
  you_organise: organises,
  dealing,
  reason_text: reason,
}) {
  const start = () => {
    if (at) return interpolate(gettext("It starts on %(day)s."), { day: dayAndTime(at) });
    return organises
      ? gettext("Start it when everyone has entered.")
      : gettext("Its organiser will start it.");
  };
  const out = {
    left: status !== "waiting" && gettext("You have withdrawn."),
    no_show: gettext("You forfeited a game on time, and are out of the later rounds."),
    removed: gettext("The organiser has removed you."),
  };
  return [
    status === "waiting" && (own === "entered" ? `${gettext("You have entered.")} ${start()}` : start()),
    dealing && gettext("The tables are being set up…"),
    reason,
    out[own],
  ].filter(Boolean);
}

function controls({ tournament, command, invite }) {
  if (isOver(tournament)) return undefined;
  const { your_status: own, you_organise: organises } = tournament;
  const isWaiting = tournament.status === "waiting";
  const asking = (selector, name, label, question, effect) => {
    const button = actionButton(selector, label, async () => {
      if (await confirm(question, h("p", effect), label)) await command(name);
    });
    button.dataset.key = name;
    return button;
  };
  const enter = async () => {
    await ensureAccount();
    await command("join", invite ? { invite } : {});
  };
  const enterButton = () =>
    actionButton(
      organises ? "button" : "button.primary",
      me ? gettext("Enter") : gettext("Enter as a guest"),
      enter,
    );
  const mayEnter = isWaiting && (!own || own === "left") && tournament.entrants < tournament.max_entrants;
  return [
    organises &&
      asking(
        isWaiting ? "button.danger" : "button.quiet",
        "cancel",
        gettext("Cancel the tournament"),
        gettext("Cancel this tournament?"),
        isWaiting
          ? gettext("It ends for everyone, and can't be opened again.")
          : gettext("Games under way end with no result. This can't be undone."),
      ),
    own === "entered" &&
      asking(
        isWaiting ? "button" : "button.quiet",
        "leave",
        gettext("Withdraw"),
        gettext("Withdraw from this tournament?"),
        isWaiting
          ? gettext("You can enter again until it starts, if there is room.")
          : gettext("You forfeit your games that are under way, and can't come back."),
      ),
    mayEnter && waysIn(tournament, enterButton),
    organises &&
      isWaiting &&
      asking(
        "button.primary",
        "start",
        gettext("Start now"),
        gettext("Start this tournament?"),
        gettext("The first games and their clocks start at once, and nobody else can enter."),
      ),
  ];
}
