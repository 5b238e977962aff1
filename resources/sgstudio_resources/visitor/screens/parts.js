// Pieces that several screens share.

import { button, h, icon } from "../dom.js";
import { words } from "../words.js";

/** The buttons at the foot of the screen, within a thumb's reach. */
export const dock = (...buttons) => h("div", { class: "dock" }, buttons);

export const askButton = ({ app, view, exhibit }, label, { replace = true } = {}) =>
  exhibit.can_ask &&
  button("primary", "hand", label, () => app.go({ screen: "signing", at: view.at }, { replace }));

export const browseButton = ({ app, view, exhibit }, label = words.allQuestions) =>
  button(exhibit.can_ask ? "plain" : "primary", "list", label,
    () => app.go({ screen: "questions", at: view.at }));

export const notice = (iconName, title, ...more) =>
  h("div", { class: "notice" },
    h("span", { class: "emblem" }, icon(iconName)), h("h1", {}, title), more);

/** Questions to tap, each with its signed video if it has one. */
export const questionList = (app, questions, loops, onPick, kind = "") =>
  h("ul", { class: `choices ${kind}` }, questions.map((question) =>
    h("li", {},
      h("button", { type: "button", class: "choice", onclick: () => onPick(question) },
        question.video && loops.add(question.video),
        app.text("span", question.text),
        icon("next")))));

export const titleRow = (title, loops) => h("div", { class: "title-row" }, title, loops.control);
