// What the table tells a player between the map and their hand: a lesson, and a hint, a warning or a goal.

import { h, redraw } from "../lib/dom.js";
import { denial } from "./denial.js";
import { Goals } from "./goals.js";
import { Guide } from "./guide.js";
import { hintLine, hintMarks } from "./hint.js";

export function teach(screen) {
  const { table } = screen;
  if (!table.isPlaying) return;
  const line = h("div");
  const guide = new Guide(screen, draw);
  const goals = new Goals(screen, guide, draw);
  screen.coach.append(guide.element, line);

  function draw() {
    guide.draw();
    goals.draw();
    const { suggested, hint } = table;
    const denied = table.isPlaying && denial(table);
    const goal = goals.shown;
    screen.mark("hint", hintMarks(table));
    const way = suggested.length ? undefined : goals.marks;
    screen.mark("goal", way);
    screen.dock.pointOut(way?.actions[0]);
    if (suggested.length) redraw(line, [suggested, hint], () => hintLine(table, screen.controls));
    else if (denied) redraw(line, denied, () => h("p.coaching.denial", { role: "status" }, words(denied)));
    else redraw(line, [goal], () => goal && goals.line(goal));
  }
  screen.onDraw(draw);
}

const words = ({ title, reason }) => h("span.words", h("b", title), h("span", reason));
