// Pictures that say how to stand, without words.

import { svg } from "./dom.js";
import { words } from "./words.js";

const path = (kind, d) => svg("path", { class: kind, d });

/** A head and shoulders to stand in, over the camera's picture. */
export const framingGuide = () =>
  svg("svg", { class: "outline", viewBox: "0 0 200 200", "aria-hidden": "true" },
    svg("ellipse", { cx: 100, cy: 58, rx: 20, ry: 25 }),
    path(null, "M48 198v-70c0-22 14-32 38-36h28c24 4 38 14 38 36v70"));

function raisedHand(transform) {
  return svg("g", { transform },
    path("sleeve", "M118 128L91 170L78 132"),
    svg("circle", { class: "skin", cx: 75, cy: 113, r: 12 }),
    path("fingers", "M66 109l-6-17M72 104l-3-19M78 104l1-19M83 108l5-15M84 118l11-7"));
}

export const howToStand = () =>
  svg("svg", { class: "drawing", viewBox: "0 0 300 230", role: "img", "aria-label": words.howToStand },
    svg("rect", { class: "backdrop", width: 300, height: 230, rx: 24 }),
    path("corners", "M26 60V36a12 12 0 0 1 12-12h24M238 24h24a12 12 0 0 1 12 12v24" +
      "M274 170v24a12 12 0 0 1-12 12h-24M62 206H38a12 12 0 0 1-12-12v-24"),
    path("fingers neck", "M150 90v26"),
    path("shirt", "M114 230V138c0-18 8-26 24-27a12 10 0 0 0 24 0c16 1 24 9 24 27v92z"),
    svg("ellipse", { class: "skin", cx: 150, cy: 72, rx: 24, ry: 28 }),
    path("hair", "M125 72c-5-26 10-34 25-34s30 8 25 34c-3-8-6-13-10-17-10 5-22 6-34 6z"),
    path("face", "M141 73v2M159 73v2M142 85q8 7 16 0"),
    raisedHand(null),
    raisedHand("translate(300 0) scale(-1 1)"));
