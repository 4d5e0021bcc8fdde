// A player's page.

import { get } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { block, isBlocked, unblock } from "../people/blocks.js";
import { pastGames, ratingHistory } from "../people/history.js";
import { botMark } from "../people/names.js";
import { reportDialog } from "../people/report.js";

export async function profilePage({ params: [name], show }) {
  const [profile, history, games] = await Promise.all(
    ["", "/history", "/games?limit=10"].map((part) => get(`/users/${name}${part}`)),
  );
  const { username } = profile;
  const isOther = username !== me?.username;
  const figure = (title, value) => h("div", h("dt", title), h("dd", value));
  const isProvisional = profile.provisional && profile.rating !== undefined;
  show(
    h(
      "div.page",
      h(
        "section.panel",
        h("h1", h("bdi", username)),
        h(
          "p.traits",
          botMark(profile),
          profile.guest && h("span.tag", gettext("guest")),
          profile.on_vacation && h("span.tag.warm", gettext("on vacation")),
        ),
        h(
          "dl.figure-list",
          figure(gettext("Rating"), [
            profile.rating ?? "–",
            isProvisional && h("span.doubt", { "aria-hidden": true }, "?"),
          ]),
          figure(gettext("Rated games"), profile.rated_games),
          figure(gettext("Wins"), profile.rated_wins),
        ),
        profile.rating_note && h("p.muted", profile.rating_note),
        profile.bot_account &&
          h(
            "p.muted",
            gettext("Someone's program plays this account."),
            " ",
            h("a", { href: "#/leaderboard?bots" }, gettext("See the bots' ladder")),
          ),
        isOther && dealings(username, me && (await isBlocked(username))),
      ),
      ratingHistory(history),
      pastGames(username, games),
    ),
  );
}

/** What can be done about someone else. */
function dealings(username, blockedAtFirst) {
  const element = h("div.buttons.dealings");
  const draw = (blocked) => {
    const toggle = blocked
      ? actionButton("button", gettext("Unblock"), () => unblock(username).then(() => draw(false)))
      : actionButton("button.quiet", gettext("Block"), async () => (await block(username)) && draw(true));
    toggle.dataset.key = "block";
    const invite = `#/new?with=${encodeURIComponent(username)}`;
    fill(
      element,
      blocked && h("p.note.sore.whole-row", gettext("You have blocked this player.")),
      !blocked && h("a.button.primary", { href: invite }, gettext("Invite to a game")),
      me && [
        h("button.quiet", { onclick: () => reportDialog({ username }) }, icon("flag"), gettext("Report")),
        toggle,
      ],
    );
  };
  draw(blockedAtFirst);
  return element;
}
