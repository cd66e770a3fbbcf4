// Making a deck from a spreadsheet.

import { Problem, request } from "../api/client.js";
import { CATALOGUE } from "../games/catalogue.js";
import { ownDecks, remember } from "../storage.js";
import { textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bringIntoSight, page } from "../ui/layout.js";
import { capitalised } from "../ui/words.js";

const MAX_BYTES = 2 * 1024 * 1024;
const MAX_NAME = 60;

/** @returns {Page} */
export function uploadPage() {
  let name = "";
  let reading = false;
  /** @type {{ file: string, faults: string[] } | null} */
  let refusal = null;

  /** @param {File | undefined} file */
  async function upload(file) {
    if (!file || reading) return;
    refusal = null;
    reading = true;
    try {
      if (file.size > MAX_BYTES) throw new Problem(413, { detail: "A deck file may be 2 MB at most." });
      // A JSON deck brings its own name.
      const fallback = /\.json$/i.test(file.name)
        ? ""
        : file.name
            .replace(/\.\w+$/, "")
            .slice(0, MAX_NAME)
            .trim();
      const title = name.trim() || fallback;
      const query = title ? `?${new URLSearchParams({ name: title })}` : "";
      const { deck, token, warnings } = await request("POST", `/decks${query}`, { body: file });
      remember(`deck:${deck.id}`, { id: deck.id, ruleset: deck.ruleset, name: deck.name, token, warnings });
      location.hash = `#/deck/${deck.id}`;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const faults = Object.entries(error.errors).flatMap(([place, texts]) =>
        texts.map((text) => `${capitalised(place)}: ${text}`),
      );
      refusal = { file: file.name, faults: faults.length ? faults : [error.message] };
      bringIntoSight(".refusal");
    } finally {
      reading = false;
    }
  }

  function dropZone() {
    /** @param {{ target: HTMLInputElement }} event */
    const onchange = ({ target }) => {
      const file = target.files?.[0];
      target.value = ""; // so that the same file can be chosen again, once mended
      return upload(file);
    };
    /** @param {DragEvent} event */
    const ondrop = (event) => {
      event.preventDefault();
      return upload(event.dataTransfer?.files[0]);
    };
    return h(
      "label.drop",
      { ondrop, ondragover: (/** @type {Event} */ event) => event.preventDefault() },
      icon("upload"),
      h("strong", { "aria-live": "polite" }, reading ? "Making your cards…" : "Choose a file, or drop it here"),
      h("small", {}, "Excel (.xlsx), CSV or JSON, up to 2 MB"),
      h("input.spoken", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.json", onchange }),
    );
  }

  return {
    title: () => "Make your own deck",
    view: () =>
      page(
        "Make your own deck",
        h("p.lead", {}, "Play with the people your class has studied, or dream about your own days. The AI plays too."),
        h(
          "div.columns",
          {},
          templates(),
          h(
            "section.panel",
            {},
            h("h2", {}, "2. Upload it"),
            textField("Name of the deck (optional)", name, (value) => (name = value), { maxlength: MAX_NAME }),
            dropZone(),
            refusal &&
              h(
                "div.refusal",
                { role: "alert" },
                h("strong", {}, `Mend this in ${refusal.file}, then upload it again:`),
                h(
                  "ul.bullets",
                  {},
                  refusal.faults.map((fault) => h("li", {}, fault)),
                ),
              ),
          ),
        ),
        yourDecks(),
      ),
  };
}

function templates() {
  /** @param {string} file @param {string} label @param {string} note */
  const template = (file, label, note) => [
    h("a.button", { href: `/static/templates/${file}`, download: file }, icon("download"), label),
    h("p.note", {}, note),
  ];
  return h(
    "section.panel",
    {},
    h("h2", {}, "1. Fill in a spreadsheet"),
    template(
      "people.csv",
      "Template for Rebel Girls",
      "One person a row: at least 9, and 12 or more for a full game. A name and a short story are enough. Put *stars* around the key words.",
    ),
    template(
      "experiences.csv",
      "Template for Let’s Dream",
      "One everyday thing a row, with its value and its tags: person, item, conflict, journey, sad or happy.",
    ),
  );
}

function yourDecks() {
  const links = ownDecks().map(({ id, name, ruleset }) => {
    const text = h("span.resume-text", {}, h("strong", {}, name), h("small", {}, CATALOGUE[ruleset].title));
    return h("li", { key: id }, h("a", { href: `#/deck/${id}` }, text, icon("next")));
  });
  return links.length > 0 && h("section.resume", {}, h("h2", {}, "Your decks"), h("ul", {}, links));
}
