// The small things that several parts of the page draw: pawns, dice and cards.

import { h, icon } from "./dom.js";
import { page, show, t } from "./page.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A seat's pawn. If the seat's route has its own colour, the pawn takes that colour. */
function pawnOf(seat) {
  const seats = (page.state.game?.view.players ?? page.state.seats).length;
  return { ...page.pawns[seat % page.pawns.length], ...page.box?.seat_colours[seats]?.[seat] };
}

export const seatColour = (seat) => pawnOf(seat).colour;

/** The SVG shapes of a pawn, about ten units in radius. Seats differ by shape and number as well as by colour. */
export function pawnShapes(seat) {
  const { colour, ink, path } = pawnOf(seat);
  return [
    h("path.halo", { d: path }),
    h("path.body", { d: path, fill: colour }),
    h("text", { fill: ink, y: 4.2 }, seat + 1),
  ];
}

export function pawn(seat) {
  return h("svg.pawn", { viewBox: "-14 -14 28 28", "aria-hidden": "true" }, pawnShapes(seat));
}

const longHex = (colour) => (colour.length === "#rgb".length ? colour.replace(/\w/g, "$&$&") : colour);

/** Returns black or white, whichever is more readable on the given background colour. */
function inkOn(colour) {
  const linear = (at) => ((parseInt(longHex(colour).slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) > 0.179 ? "#000" : "#fff";
}

export function tinted(colour) {
  return colour ? { "--tint": colour, "--on-tint": inkOn(colour) } : {};
}

export function groupOf(ref) {
  const { region, deck } = page.cards[ref];
  return page.box.regions[region] ?? page.box.decks[deck];
}

export const colourOf = (ref) => page.cards[ref].colour ?? groupOf(ref).colour;

/** Draws a card's own icon, such as its suit, if it has one. */
export const cardIcon = (ref) =>
  page.cards[ref].icon && h("img.card-icon", { src: page.cards[ref].icon, alt: page.cards[ref].name, "aria-hidden": "true" });

/** The page's dark background colours, tinted with the pack's colour. */
export function themeOf(colour) {
  const pack = longHex(colour ?? "#3d5a80");
  const channel = (hex, at) => parseInt(hex.slice(at, at + 2), 16);
  const mixed = (dark) => [1, 3, 5].map((at) => Math.round(0.17 * channel(pack, at) + 0.83 * channel(dark, at)));
  return { "--night": `rgb(${mixed("#0f0e10")})`, "--panel": `rgb(${mixed("#222126")})` };
}

export function die({ label, pips, colour, picture }, sort, looks) {
  const props = { class: looks, style: tinted(colour ?? page.box.dice[sort]?.colour) };
  if (picture) return h("span.die.worded.pictured", props, h("img", { src: picture, alt: label }), label);
  if (!PIPS[pips]) return h("span.die.worded", props, label);
  const pip = (at) => h("circle", { cx: 7 + 8 * (at % 3), cy: 7 + 8 * Math.floor(at / 3), r: 2.7 });
  return h("span.die", props, h("svg", { viewBox: "0 0 30 30" }, PIPS[pips].map(pip)));
}

export function dice(roll) {
  const addsUp = !roll.kept && roll.faces.length > 1 && roll.faces.every(({ pips }) => pips !== undefined);
  return h(
    "div.dice",
    { key: `roll-${roll.n}`, role: "img", "aria-label": roll.text },
    roll.seat !== page.state.game.view.turn && pawn(roll.seat),
    roll.kept?.map((face) => die(face, roll.dice, "before")),
    roll.faces.map((face) => die(face, roll.dice)),
    addsUp && h("b", {}, `= ${roll.faces.reduce((sum, { pips }) => sum + pips, 0)}`),
  );
}

export const star = () => h("span.star", { role: "img", "aria-label": t("wanted"), title: t("wanted") }, "★");

/** Draws a card as a small labelled button, which anybody can press to read the card's face. */
export function chip(ref, count = 1, starred = false) {
  if (!page.cards[ref]) return h("li.chip.unseen", {}, t("secret_card"));
  const { name, deck, keep } = page.cards[ref];
  const { secret, card_name: sort } = page.box.decks[deck];
  return h(
    "li",
    {},
    h(
      "button.chip",
      {
        class: keep && "kept",
        style: tinted(colourOf(ref)),
        onclick: () => show({ dialog: "card", opened: ref }),
      },
      starred && star(),
      keep && icon("card"),
      cardIcon(ref),
      secret ? `${sort} · ${name}` : name,
      count > 1 && h("b", {}, `×${count}`),
    ),
  );
}

/** Draws a full card, with a coloured band, a title and a body. */
export function card({ key, band, colour, title, kind }, ...body) {
  return h(
    "article.card",
    { key, class: kind, style: tinted(colour ?? page.box.colour) },
    h("p.band", {}, band),
    h("div.face", {}, title && h("h3", {}, title), ...body),
  );
}

export function cardNamed(ref, { key, kind, note }, ...body) {
  const { name, deck, region } = page.cards[ref];
  const { card_name: sort, name: deckName } = page.box.decks[deck];
  const isOneOfSeveral = Object.values(page.box.decks).filter((other) => other.card_name === sort).length > 1;
  const band = [sort, isOneOfSeveral && deckName, page.box.regions[region]?.name, note].filter(Boolean).join(" · ");
  // A card without a name falls back on its id, which means nothing to players, so it gets no title.
  const title = ref === `${deck}/${name}` || name === sort ? null : name;
  const picture =
    page.state.game.pictured.includes(ref) &&
    h("img.picture", { key: `picture-${ref}`, src: page.pictures[ref], alt: t("card_picture") });
  const sound =
    page.sounds[ref] &&
    h("audio.sound", { key: `sound-${ref}`, src: page.sounds[ref], controls: true, "aria-label": t("card_sound") });
  const looks = picture ? `${kind ?? ""} pictured` : kind;
  return card({ key, kind: looks, band, colour: colourOf(ref), title }, picture || cardIcon(ref), sound, ...body);
}
