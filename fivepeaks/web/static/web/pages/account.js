// My account: e-mail, notices, vacation, password and logging out.

import { call, get, post } from "../lib/api.js";
import { confirm, report, toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { actionButton, checkbox, form, input, labelled, select } from "../lib/forms.js";
import { gettext, interpolate, LANGUAGES } from "../lib/i18n.js";
import { logOut, me, setAccount } from "../lib/session.js";
import { day, duration } from "../lib/time.js";

const section = (title, ...content) => h("section.panel", h("h2", title), content);
const presentPassword = () =>
  input(gettext("Present password"), "password", { type: "password", autocomplete: "current-password" });

export async function accountPage({ show }) {
  if (!me) return location.replace("#/sign-in");
  const [account, notices, vacation] = await Promise.all(
    ["/me", "/me/notifications", "/me/vacation"].map((path) => get(path)),
  );
  const change = async (...request) => {
    await call(...request);
    await accountPage({ show });
  };
  show(
    h(
      "div.page.narrow",
      h(
        "div.title",
        h("h1", account.username),
        h("a.button", { href: `#/players/${encodeURIComponent(account.username)}` }, gettext("See profile")),
        actionButton("button", gettext("Log out"), leave),
      ),
      account.is_guest &&
        section(
          gettext("You are a guest"),
          h(
            "p",
            gettext(
              "Your games live in this browser alone. With a name and a password you can play them anywhere.",
            ),
          ),
          h(
            "div.buttons",
            h("a.button", { href: "#/sign-in" }, gettext("Sign in")),
            h("a.button.primary", { href: "#/sign-up" }, gettext("Create an account")),
          ),
        ),
      address(account, change),
      noticeSwitches(account, notices.email),
      vacationSection(vacation, change),
      !account.is_guest && password(),
    ),
  );
}

async function leave() {
  const loss = h("p", gettext("A guest can't sign in again, so your games will be out of reach for good."));
  if (me.is_guest && !(await confirm(gettext("Log out"), loss, gettext("Log out")))) return;
  await logOut();
  location.hash = "#/";
}

function address({ email, pending_email: pending, is_guest: isGuest }, change) {
  const fields = [
    input(gettext("E-mail address"), "email", {
      type: "email",
      autocomplete: "email",
      value: pending ?? email,
    }),
    !isGuest && presentPassword(),
  ];
  return section(
    gettext("E-mail"),
    email && h("p", interpolate(gettext("Mail goes to %(email)s."), { email })),
    pending && h("p", interpolate(gettext("Follow the link that we sent to %(email)s."), { email: pending })),
    form(fields, gettext("Send a confirmation link"), (values) => change("PUT", "/me/email", values)),
    (email || pending) &&
      h(
        "div.buttons",
        actionButton("button", gettext("Remove the address"), () => change("DELETE", "/me/email")),
      ),
  );
}

function noticeSwitches(account, switches) {
  const titles = {
    your_turn: gettext("It is my turn"),
    invitation: gettext("I am invited"),
    time_low: gettext("My time is running out"),
    game_over: gettext("A game is over"),
  };
  const flip =
    (kind) =>
    ({ target }) =>
      call("PATCH", "/me/notifications", { email: { [kind]: target.checked } }).catch((problem) => {
        target.checked = !target.checked;
        report(problem);
      });
  const setLanguage = ({ target }) =>
    call("PATCH", "/me", { language: target.value }).then(setAccount, report);
  return section(
    gettext("Mail me when"),
    Object.entries(titles).map(([kind, title]) =>
      checkbox(title, { checked: switches[kind], onchange: flip(kind) }),
    ),
    labelled(
      gettext("Language of mail"),
      select({ onchange: setLanguage }, Object.entries(LANGUAGES), account.language),
    ),
  );
}

const vacationSection = ({ away, until, remaining_seconds: left }, change) =>
  section(
    gettext("Vacation"),
    h(
      "p",
      away
        ? interpolate(gettext("Your clocks are paused, at most until %(day)s."), { day: day(until) })
        : interpolate(gettext("A vacation pauses your clocks. You have %(time)s left."), {
            time: duration(left),
          }),
    ),
    actionButton("button", away ? gettext("Come back") : gettext("Go on vacation"), () =>
      change(away ? "DELETE" : "PUT", "/me/vacation"),
    ),
  );

function password() {
  const owner = h("input", { hidden: true, autocomplete: "username", value: me.username }); // For password managers.
  const fields = [
    owner,
    presentPassword(),
    input(gettext("New password"), "new_password", { type: "password", autocomplete: "new-password" }),
  ];
  const changing = form(fields, gettext("Change the password"), async (values) => {
    await post("/me/password", values);
    changing.reset();
    toast(gettext("The password is changed, and your other devices are logged out."));
  });
  return section(gettext("Password"), changing);
}
