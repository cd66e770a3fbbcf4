import { h } from "./dom.js";
import { seatColour } from "./avatar.js";

const PIECES = 36;

export function confetti() {
  const pieces = Array.from({ length: PIECES }, (_, n) =>
    h("i", { style: { "--x": (n * 37) % 100, "--delay": (n * 7) % 12, "--colour": seatColour(n) } }),
  );
  return h("div.confetti", { "aria-hidden": true }, pieces);
}
