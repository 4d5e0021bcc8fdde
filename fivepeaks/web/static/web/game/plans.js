// Queued turns: composing them, and what has become of the plan that was left.

import { call, get } from "../lib/api.js";
import { confirm, dialog, report, toast } from "../lib/dialogs.js";
import { h, icon, iconButton, redraw } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { myGames } from "../lib/my-games.js";
import { listenTo } from "../lib/stream.js";
import { inTurns } from "./draft.js";

/** The player did these themselves, or can see them. */
const PLAIN_REASONS = ["withdrawn", "moved_by_hand", "left_game", "game_over"];

export const queuedTurns = (screen) => new PlanBar(screen);

class PlanBar {
  #element = h("div.plan-bar");
  /** The server's, if it is of interest. */
  #plan;
  #listedAs;
  #changes = 0;

  constructor(screen) {
    const { table } = screen;
    const { signal } = table;
    this.screen = screen;
    this.table = table;
    screen.dock.element.prepend(this.#element);
    screen.onDraw(() => this.#draw());
    screen.menuItems.push({
      text: gettext("Plan ahead"),
      onclick: () => this.#compose(),
      when: () => table.isPlaying && !table.isPlanning,
    });
    screen.controls.whileWaiting = () =>
      h("button.plan-ahead", { "data-key": "plan", onclick: () => this.#compose() }, icon("queue"), gettext("Plan ahead"));
    const hear = (plan) => (plan.game ? plan.game === table.id && this.#adopt(plan) : this.#isWaiting && this.#read());
    listenTo(["plan"], hear, signal);
    // The list of games tells whether there is a plan to read.
    addEventListener("games-changed", () => this.#consultList(), { signal });
    this.#consultList();
  }

  get #isWaiting() {
    return this.#plan?.status === "waiting";
  }

  #consultList() {
    const status = myGames().find(({ id }) => id === this.table.id)?.plan_status;
    if (status !== this.#listedAs && status && status !== this.#plan?.status) this.#read();
    this.#listedAs = status;
  }

  async #read() {
    const { path, signal } = this.table;
    let changes = this.#changes;
    const take = (plan) => {
      if (!plan || changes !== this.#changes) return;
      this.#adopt(plan);
      changes = this.#changes;
    };
    // If it fails, the stream's next word brings the plan.
    take(await get(`${path}/plan`, { signal, keep: true, onlate: take }).catch(() => undefined));
  }

  #adopt(plan) {
    if (plan && Date.parse(plan.updated_at) < Date.parse(this.#plan?.updated_at)) return;
    this.#plan = plan;
    this.#changes++;
    this.#draw();
  }

  /** By the server's times, since the table may learn of the plan's own moves only after its stop. */
  #hasMovedSince({ updated_at: since }) {
    const { events, game } = this.table;
    const last = events.findLast(({ seat, action }) => action && seat === game.your_seat);
    return Date.parse(last?.at) > Date.parse(since);
  }

  #compose(turns = this.#isWaiting ? this.#plan.turns : undefined) {
    this.screen.peek.close();
    this.screen.look();
    return this.table.plan(turns?.flat()).catch(report);
  }

  #draw() {
    const { isPlaying, isPlanning, steps, draft, game } = this.table;
    const plan = this.#plan;
    const isStopped =
      plan?.status === "cancelled" && !PLAIN_REASONS.includes(plan.reason) && !this.#hasMovedSince(plan);
    const shown = isPlaying && (isPlanning ? "composer" : this.#isWaiting ? "waiting" : isStopped && "stopped");
    const bars = { composer: () => this.#composer(), waiting: () => this.#waiting(), stopped: () => this.#stopped() };
    this.#element.dataset.shows = shown || "";
    const facts = [shown, plan, isPlanning && [steps.length, draft.isWhole, game.your_turn]];
    redraw(this.#element, facts, () => bars[shown]?.());
    this.screen.mark("plan", isPlanning ? { actions: steps.map(({ action }) => action) } : undefined);
  }

  #composer() {
    const { table } = this;
    const { steps, draft } = table;
    const turns = inTurns(steps);
    const number = turns.length + (!steps.length || steps.at(-1).endsTurn ? 1 : 0);
    return [
      h("p", h("b", interpolate(gettext("Planning turn %(number)s"), { number }))),
      h("button", { "data-key": "cancel", onclick: () => table.stopPlanning() }, gettext("Cancel")),
      h(
        "button.primary",
        { "data-key": "queue", disabled: !draft.isWhole, onclick: () => this.#queue().catch(report) },
        gettext("Queue…"),
      ),
    ];
  }

  #waiting() {
    const count = this.#plan.turns.length;
    const text = interpolate(ngettext("%(count)s turn is queued", "%(count)s turns are queued", count), { count });
    return [
      h("p", h("b", text)),
      h("button", { "data-key": "see", onclick: () => this.#see().catch(report) }, gettext("See")),
      h("button", { "data-key": "withdraw", onclick: () => this.#withdraw().catch(report) }, gettext("Withdraw plan")),
    ];
  }

  #stopped() {
    const { detail, cancelled_turns: turns } = this.#plan;
    return [
      h("p", { role: "status" }, h("b", gettext("Your plan has stopped.")), " ", detail),
      this.#plan.reason !== "illegal_action" &&
        h("button", { "data-key": "again", onclick: () => this.#compose(turns) }, gettext("Plan again")),
      iconButton("close", gettext("Close"), () => this.#adopt(undefined)),
    ];
  }

  /** The server keeps only ids, so the plan is previewed to get its words. */
  async #see() {
    await this.#compose();
    if (this.table.steps.length) await this.#queue();
  }

  async #queue() {
    const { table } = this;
    const { draft, steps } = table;
    const before = this.#isWaiting ? this.#plan : {};
    const isAsBefore = JSON.stringify(before.turns) === JSON.stringify(draft.body.turns);
    const options = await askToQueue(table, before, isAsBefore);
    if (options === "close") return table.stopPlanning();
    if (!options || draft !== table.draft) return;
    // What is sent must be what was read.
    if (draft.steps.length !== steps.length) return this.#queue();
    const plan = await table.queue(options);
    if (plan) this.#adopt(plan);
  }

  async #withdraw() {
    const result = h("p", gettext("You will be asked for your next turn as usual."));
    if (!(await confirm(gettext("Withdraw your plan?"), result, gettext("Withdraw plan")))) return;
    const plan = await call("DELETE", `${this.table.path}/plan`);
    this.#adopt(plan);
    toast(plan.detail ?? gettext("All its turns had been played already."));
  }
}

/** Lists the turns. Gives the plan's options, or "close" to leave it as it is, or nothing to go on composing. */
function askToQueue({ steps, game }, before, isAsBefore) {
  const options = { stop_on_peak: !!before.stop_on_peak, stop_on_end: before.stop_on_end ?? true };
  const turn = (each) => h("li", each.map(({ action }) => action.label).join(" → "));
  return dialog(gettext("Your next turns"), (close) => {
    const done = h("button.primary", { onclick: () => close(done.dataset.isChanged ? options : "close") });
    const setChanged = () => {
      done.dataset.isChanged = true;
      done.textContent = game.your_turn ? gettext("Play and queue") : gettext("Queue these turns");
    };
    const option = (name, text) =>
      checkbox(text, { checked: options[name], onchange: ({ target }) => ((options[name] = target.checked), setChanged()) });
    if (isAsBefore) done.textContent = gettext("Close");
    else setChanged();
    return [
      h("ol.planned", { tabindex: -1, autofocus: true }, inTurns(steps).map(turn)),
      h(
        "p.muted",
        game.your_turn && `${gettext("The first is played at once.")} `,
        gettext("Each is played when your turn comes, if it still goes as shown. If not, you are asked as usual."),
      ),
      option("stop_on_peak", gettext("Stop if a rival adds a peak")),
      option("stop_on_end", gettext("Stop if a rival triggers the end")),
      h("div.buttons", h("button", { onclick: () => close() }, gettext("Add or change")), done),
    ];
  });
}
