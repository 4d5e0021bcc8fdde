// The account's front page: who you are, vacations, language and time zone, installing, and logging out.

import { call, get } from "../lib/api.js";
import { confirm, report, toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { actionButton, labelled, select } from "../lib/forms.js";
import { gettext, interpolate, LANGUAGES } from "../lib/i18n.js";
import { canInstall, install, isInstalled } from "../lib/installing.js";
import { hasUnsentMove } from "../lib/outbox.js";
import { myGames } from "../lib/my-games.js";
import { logOut, me, noteAccount } from "../lib/session.js";
import { dayAndTime, duration } from "../lib/time.js";
import { gameRows } from "../pages/game-list.js";
import { profileAddress } from "../people/names.js";
import { about, section } from "./parts.js";

export const heading = () => [
  h("h1", me.username),
  h(
    "div.buttons",
    h("a.button", { href: profileAddress(me.username) }, gettext("See profile")),
    actionButton("button", gettext("Log out"), leave),
  ),
];

/** It opens with no connection too, so that one can always log out. */
export async function front({ refresh, menu }) {
  const ifReached = (path) =>
    get(path).catch((problem) => {
      if (!problem.passing) throw problem;
    });
  const [account, vacation] = await Promise.all([ifReached("/me"), ifReached("/me/vacation")]);
  if (account) noteAccount(account);
  return [
    me?.is_guest && guest(),
    menu(),
    vacation && vacationSection(vacation, refresh),
    account && place(account),
    !isInstalled() && installing(refresh),
  ];
}

async function leave() {
  const losses = [
    me.is_guest && gettext("A guest can't sign in again, so your games will be out of reach for good."),
    myGames().some(({ id }) => hasUnsentMove(id)) && gettext("A move that is waiting to be sent will be lost."),
  ].filter(Boolean);
  const warnings = losses.map((text) => h("p", text));
  if (losses.length && !(await confirm(gettext("Log out"), warnings, gettext("Log out")))) return;
  if (!(await logOut())) {
    toast(gettext("This browser is cleared, but the server could not be told. End this sign-in from another device."));
  }
  location.hash = "#/";
}

const guest = () =>
  section(
    gettext("You are a guest"),
    h("p", gettext("Your games live in this browser alone. With a name and a password you can play them anywhere.")),
    h(
      "div.buttons",
      h("a.button", { href: "#/sign-in" }, gettext("Sign in")),
      h("a.button.primary", { href: "#/sign-up" }, gettext("Create an account")),
    ),
  );

function vacationSection({ away, until, remaining_seconds: left, running_on: running }, refresh) {
  const text = away
    ? interpolate(gettext("Your clocks are paused, at most until %(day)s."), { day: dayAndTime(until) })
    : interpolate(gettext("A vacation pauses your clocks. You have %(time)s left."), { time: duration(left) });
  const toggle = () => call(away ? "DELETE" : "PUT", "/me/vacation").then(refresh);
  return section(
    gettext("Vacation"),
    h("p", text),
    running?.length > 0 && [
      h("p.note.warm", gettext("These games allow no vacation, so their clocks run on.")),
      gameRows(running),
    ],
    actionButton("button", away ? gettext("Come back") : gettext("Go on vacation"), toggle),
  );
}

/** A list that saves a field of the account as it is chosen. */
export function setting(label, field, options, chosen) {
  const onchange = async ({ target }) => {
    try {
      noteAccount(await call("PATCH", "/me", { [field]: target.value }));
      chosen = target.value;
      toast(gettext("Saved."));
    } catch (problem) {
      target.value = chosen;
      report(problem);
    }
  };
  return labelled(label, select({ onchange }, options, chosen));
}

function place({ language, time_zone: zone = "UTC" }) {
  const zones = [...new Set([zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return section(
    gettext("Language and time"),
    about(gettext("Mail and notices are written with these.")),
    setting(gettext("Language of notices"), "language", Object.entries(LANGUAGES), language),
    setting(gettext("Time zone"), "time_zone", zones.map((name) => [name, name.replaceAll("_", " ")]), zone),
  );
}

const installing = (refresh) =>
  section(
    gettext("Install the app"),
    h("p", gettext("It opens from your home screen, also with no connection, and counts the games that await you.")),
    canInstall()
      ? actionButton("button", gettext("Install"), () => install().then(refresh))
      : about(gettext("Look for “Install” or “Add to Home Screen” in your browser's menu, or under Share.")),
  );
