// Draws what every player holds, and a seat's own secrets.

import { h, icon } from "./dom.js";
import { goalIn, isSoldOut } from "./goals.js";
import { ask, isShared, money, nameOf, page, scrollToTop, show, t } from "./page.js";
import { cardNamed, chip, colourOf, groupOf, pawn, seatColour, tinted } from "./pieces.js";
import { hasSheet, namedIn, values } from "./values.js";
import { smallCard, zonesOf } from "./zones.js";

const MOST_IN_FULL = 5;

let followed = null;

/** Draws all holdings. With over `mostNamed` cards in play, opponents' cards are counted by colour until opened. */
export function holdings(game, mostNamed = Infinity) {
  const { view } = game;
  const total = view.players.reduce((sum, player) => sum + player.cards.length, 0);
  const seats = view.over ? game.order.flat() : view.players.map(({ seat }) => seat);
  const players = seats.map((seat) => playerPanel(view.players[seat], game, total > mostNamed));
  const stores = Object.entries(view.stores).filter(([id]) => id !== "bank");
  const shared = values(view.variables);
  return h(
    "section.holdings",
    {
      key: "holdings",
      "aria-label": t("players"),
      class: seats.length > 6 ? "crowded thronged" : seats.length > 4 && "crowded",
    },
    players,
    stores.map(([id, store]) =>
      h(
        "article.holder.store",
        { key: `store-${id}` },
        h("header", {}, h("h3", {}, store.name), cash(store)),
        hand(store, total > mostNamed),
      ),
    ),
    shared && h("article.holder.store", { key: "shared" }, shared),
  );
}

/** Counts a seat's pieces that have a home square, and how many of them have reached it. */
export function piecesHome(seat, { pieces }) {
  const own = pieces.filter((piece) => piece.seat === seat && piece.home !== null);
  return { home: own.filter(({ square, home }) => square === home).length, count: own.length };
}

const hidesCards = (seat, { zones }) =>
  Object.values(zones).some((zone) => zone.seat === seat && zone.cards.includes(null));

const isSecret = (ref) => page.box.decks[page.cards[ref].deck].secret;

/** Whether a card is drawn in the player's fanned hand: it is secret, and has only numbers on it. */
const isInHand = (ref) => page.cards[ref].bare && isSecret(ref);

function playerPanel(player, game, inBrief) {
  const [{ seat }, { view }] = [player, game];
  const { taken, online, bot } = page.state.seats[seat];
  const isActive = view.over ? view.winners.includes(seat) : view.turn === seat;
  const goal = game.goals[seat];
  const score = game.lesson?.scores[seat];
  const isAtOnce = view.waiting.length > 1 && !view.scene;
  const partners = player.side.filter((other) => other !== seat);
  const { home, count } = piecesHome(seat, view);
  const notes = [
    player.out && t("out"),
    player.dropped && !player.out && !view.over && t("dropped"),
    partners.length > 0 &&
      player.side.length < view.players.length &&
      t("teamed_with", { names: partners.map(nameOf) }),
    count > 0 && t("pieces_home", { home, count }),
    goal && `★ ${t("progress", { held: goal.held.length, need: goal.need })}`,
    ...game.progress[seat].filter(({ declared }) => declared).map(({ name, figure }) => `${name} ${figure}`),
    player.skips > 0 && t("turns_to_miss", { count: player.skips }),
    taken && !online && t("away"),
    !player.out && page.box.board?.squares[player.square]?.name,
  ];
  const hidesValues = namedIn(player.variables).some((id) => page.box.secret_variables.includes(id));
  const hides = Object.keys(player.hidden).length > 0 || hidesCards(seat, view) || hidesValues;
  const hasSecrets = !view.over && isShared(seat) && hides;
  // If the column is too short for every player, scroll the current player's panel into view.
  const hook = (panel) => {
    const column = panel.closest(".belongings");
    if (isActive && column && followed !== seat)
      column.scrollTop = panel.offsetTop + panel.offsetHeight - column.clientHeight;
    if (isActive) followed = seat;
  };
  const label = t("secrets_of", { name: player.name });
  return h(
    "article.holder",
    {
      key: seat,
      "data-seat": seat,
      class: (isAtOnce ? view.waiting.includes(seat) : isActive)
        ? "active"
        : player.out
          ? "out"
          : player.dropped && "dropped",
      hook,
      style: { "--seat": seatColour(seat) },
    },
    h(
      "header",
      {},
      pawn(seat),
      h(
        "div.who",
        {},
        h(
          "h3",
          {},
          nameOf(seat),
          bot && h("span", { role: "img", "aria-label": t("bot") }, icon("bot")),
          view.over && isActive && icon("cup"),
        ),
        h("p.quiet", {}, notes.filter(Boolean).join(" · ")),
      ),
      hasSecrets &&
        h(
          "button.plain",
          { "aria-label": label, title: label, onclick: () => ask({ type: "look", seat }) },
          icon("eye"),
        ),
      Number.isInteger(score) && h("span.score", { title: t("right_count") }, `✓ ${score}`),
      cash(player),
    ),
    !hasSheet() && values(player.variables),
    estatesOf(seat, view),
    hand(
      { ...player, cards: player.cards.filter((ref) => view.over || !isInHand(ref)) },
      inBrief && seat !== view.seat,
    ),
    zonesOf(seat, game),
  );
}

function cash(holder) {
  if (holder.cash === null || page.box.currency === null) return null;
  return h("span.cash", { class: page.box.chips && "in-chips" }, money(holder.cash));
}

function pointAt(square) {
  show({ tapped: square });
  scrollToTop();
}

/** Draws the squares that a seat owns. Tapping one shows its details under the board. */
function estatesOf(seat, view) {
  const owned = Object.keys(view.squares).filter((id) => view.squares[id][page.box.ownership] === seat);
  const deed = (id) => {
    const { name, title, region } = page.box.board.squares[id];
    const props = { style: tinted(page.box.regions[region]?.colour), onclick: () => pointAt(id) };
    return h("li", {}, h("button.chip", props, title || name));
  };
  return owned.length > 0 && h("ul.chips", { key: "owned" }, owned.map(deed));
}

function byGroup(refs) {
  const order = [...Object.values(page.box.regions), ...Object.values(page.box.decks)];
  const groups = order.map((group) => [group, refs.filter((ref) => groupOf(ref) === group)]);
  return groups.filter(([, members]) => members.length);
}

function chips(refs) {
  return [...new Set(refs)].map((ref) => chip(ref, refs.filter((other) => other === ref).length));
}

/** Shortens a group's name to the word that distinguishes it from the other groups. */
function telling(group) {
  const others = Object.values({ ...page.box.regions, ...page.box.decks }).filter((other) => other !== group);
  const isItsOwn = (word) => word.length > 3 && !others.some((other) => other.name.includes(word));
  return group.name.split(" ").find(isItsOwn) ?? group.name;
}

function hand({ cards, hidden }, inBrief) {
  // Cards kept for later are named even in the brief view, because they affect what opponents may try.
  const kept = inBrief ? cards.filter((ref) => page.cards[ref].keep) : [];
  const groups = byGroup(cards.filter((ref) => !kept.includes(ref)));
  const keptChips = kept.length > 0 && h("ul.chips", {}, chips(kept));
  const unseen = Object.entries(hidden).map(([deck, count]) =>
    h(
      "li.chip.unseen",
      { title: t("secret_card") },
      icon("lock"),
      page.box.decks[deck].card_name,
      count > 1 && h("b", {}, `×${count}`),
    ),
  );
  const named = groups.map(([group, members]) =>
    h("li.family", { style: tinted(group.colour) }, h("span", {}, group.name), h("ul.chips", {}, chips(members))),
  );
  if (!groups.length && !unseen.length) return keptChips;
  if (!inBrief || !groups.length)
    return [h("ul.hand", {}, named, unseen.length > 0 && h("li", {}, h("ul.chips", {}, unseen))), keptChips];
  const tally = ([group, { length }]) => {
    const { name, colour } = group;
    const short = groups.length > MOST_IN_FULL ? [...telling(group)].slice(0, 3).join("") : telling(group);
    return h(
      "span.chip",
      { style: tinted(colour), title: name, role: "img", "aria-label": `${name} ${length}` },
      short,
      h("b", {}, length),
    );
  };
  const inFull = h("ul.hand", {}, named, h("li", {}, h("ul.chips", {}, unseen)));
  return [h("details", {}, h("summary", {}, groups.map(tally)), inFull), keptChips];
}

/** Draws the viewer's goal, and the text of the cards that they hold. */
export function secrets({ view, decisions }) {
  if (view.seat === null) return goalIn(view) && h("section.secrets", { key: "goal" }, goalCard(goalIn(view), false));
  const held = [...new Set(view.players[view.seat].cards)].filter((ref) => ref !== view.goal?.card);
  const worthReading = held.filter((ref) => page.cards[ref].text || (isSecret(ref) && !isInHand(ref)));
  const isOffered = (ref) => decisions.some(({ moves }) => moves.some((move) => move.card === ref));
  const fan = view.players[view.seat].cards.filter((ref) => isInHand(ref) && !isOffered(ref));
  if (!view.goal && !worthReading.length && !fan.length) return null;
  return h(
    "section.secrets",
    { key: "secrets", "aria-label": t("your_cards") },
    view.goal && goalCard(view.goal, !page.state.game.goals[view.seat]),
    fan.length > 0 && h("div.zone", {}, h("h4", {}, t("your_cards")), h("div.laid", {}, fan.map(smallCard))),
    worthReading.map((ref) =>
      cardNamed(ref, { key: ref, note: isSecret(ref) && t("for_you") }, h("p", {}, page.cards[ref].text)),
    ),
  );
}

/** A card of the goal. If a square has it, a tap shows that square on the board. */
function goalChip(ref) {
  const [square] = Object.entries(page.box.board?.squares ?? {}).find(([, { card }]) => card === ref) ?? [];
  const onclick = () => pointAt(square);
  return square
    ? h("li", {}, h("button.chip", { style: tinted(colourOf(ref)), onclick }, page.cards[ref].name))
    : chip(ref);
}

function goalCard({ card: ref, need, held, missing }, isHidden) {
  const gone = missing.filter(isSoldOut);
  const list = (refs) =>
    h(
      "ul.chips",
      {},
      byGroup(refs).map(([, members]) => members.map(goalChip)),
    );
  return cardNamed(
    ref,
    { key: "goal", kind: "goal", note: isHidden && t("for_you") },
    h("p", {}, page.cards[ref].text),
    h(
      "label.row.progress",
      {},
      h("progress", { max: need, value: held.length }),
      t("progress", { held: held.length, need }),
    ),
    held.length > 0 && h("div", { key: "held" }, h("h4", {}, t("held")), list(held)),
    h("details", { key: "missing", open: true }, h("summary", {}, t("missing")), list(missing)),
    gone.length > 0 &&
      h("p.gone", { key: "gone" }, `${gone.map((one) => page.cards[one].name).join(", ")} · ${t("sold_out")}`),
  );
}
