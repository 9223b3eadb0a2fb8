import { h, icon } from "./dom.js";
import { ask, inClass, isHost, listed, nameOf, page, t } from "./page.js";
import { pawn, tinted } from "./pieces.js";

const NAME_LENGTH = 40;

/** The refused value and the reason, for each invalid field. The game cannot start until all are corrected. */
const mistakes = new Map();
let drawnFields = new Set();

export function resendMistakes() {
  if (mistakes.size) page.link.send({ type: "mistake", present: true });
}

function noteMistake(key, mistake) {
  const before = mistakes.size > 0;
  if (mistake) mistakes.set(key, mistake);
  else mistakes.delete(key);
  if (before !== mistakes.size > 0) page.link.send({ type: "mistake", present: !before });
}

/** An input that is sent on each keystroke. `message(text)` returns the message to send, or an error string. */
function field(key, label, props, message) {
  const oninput = async ({ target }) => {
    const [text, made] = [target.value, message(target.value)];
    const reply = typeof made === "string" ? { reason: made } : await page.link.send(made);
    if (target.value === text) noteMistake(key, reply.reason && { text, reason: reply.reason });
    page.redraw();
  };
  const mistake = mistakes.get(key);
  drawnFields.add(key);
  const marks = { value: mistake?.text ?? props.value, "aria-invalid": mistake && "true" };
  return h("label", { key }, label, h("input", { type: "text", autocomplete: "off", ...props, ...marks, oninput }));
}

const reasons = (...keys) =>
  h(
    "p.refusal",
    { role: "alert" },
    keys.map((key) => mistakes.get(key)?.reason),
  );

export function lobby() {
  drawnFields = new Set();
  const drawn = lobbyParts();
  for (const key of mistakes.keys()) if (!drawnFields.has(key)) noteMistake(key, null);
  return drawn;
}

function lobbyParts() {
  const { lobby: settings, seat } = page.state;
  if (!isHost()) return h("main.lobby.guest", { key: "guest" }, guest(seat));
  return h(
    "main.lobby",
    { key: "lobby" },
    settings.shelf.length ? shelf(settings) : h("section.intro", {}, blurb(page.box)),
    page.box && seats(),
    page.box && h("section.panel.settings", {}, h("h2", {}, t("settings")), fields(settings), start(settings)),
    unfinished(settings.unfinished),
  );
}

function unfinished(games) {
  const entry = ({ name, pack, players, round, when }) =>
    h(
      "button.saved",
      { key: name, onclick: () => ask({ type: "resume", name }) },
      h("strong", {}, pack),
      h("span", {}, listed(players)),
      h("span.quiet", {}, `${t("round", { number: round })} · ${when}`),
    );
  return games.length > 0 && h("section.shelf", {}, h("h2", {}, t("unfinished")), h("div.seats", {}, games.map(entry)));
}

/** Draws the links that open the host's controls on a phone, and that open a spectator's screen. */
export function otherScreens() {
  if (page.link.alone) return null;
  const { remote_qr: qr } = page.state;
  return h(
    "div.row.screens",
    {},
    h("a", { href: "#watch", target: "_blank", rel: "noopener" }, t("watch_link")),
    qr &&
      h(
        "details",
        {},
        h("summary", {}, t("remote")),
        h("p", {}, t("remote_warning")),
        h("img.qr", { src: qr, alt: t("remote") }),
      ),
  );
}

function blurb(pack) {
  if (!pack) return h("p", {}, t("no_packs"));
  return [h("span.description", {}, pack.description), h("span.quiet", {}, pack.facts)];
}

function shelf(settings) {
  const cover = (pack) =>
    h(
      "button.cover",
      {
        key: pack.id,
        style: tinted(pack.colour),
        "aria-pressed": String(pack.id === settings.pack),
        onclick: () => ask({ type: "set_pack", pack: pack.id }),
      },
      h("strong", {}, pack.name, pack.id === settings.pack && icon("tick")),
      blurb(pack),
    );
  return h("section.shelf", {}, h("h2", {}, t("choose_game")), h("div.covers", {}, settings.shelf.map(cover)));
}

export function howToJoin() {
  if (page.link.alone) return page.link.alone.note;
  if (!page.state.reaches_phones) return t("how_to_reach_phones");
  return inClass() ? t("how_teams_join", { address: page.state.address }) : t("how_to_join");
}

/** Draws the list of teams to join, for a pupil who opened the address without a team's token. */
export function teamPicker() {
  const entry = ({ join }, seat) =>
    join && h("button", { onclick: () => (location.hash = join) }, pawn(seat), nameOf(seat));
  const teams = page.state.seats.map(entry).filter(Boolean);
  const isOffered = teams.length > 0 && !page.hasOwnLink;
  return isOffered && h("section.panel", { key: "teams" }, h("h2", {}, t("pick_team")), h("div.row", {}, teams));
}

function seats() {
  const count = page.state.seats.length;
  const add = (word, bot) =>
    h(
      "button",
      { disabled: count >= page.box.most, onclick: () => ask({ type: "add_seat", count, bot }) },
      icon("plus"),
      t(word),
    );
  return h(
    "section.panel.seating",
    {},
    h("h2", {}, t(inClass() ? "teams" : "players")),
    h("p.quiet", {}, howToJoin()),
    h("div.row", {}, add(inClass() ? "add_team" : "add_person", null), add("add_bot", page.box.usual_bot)),
    h("ul.seats", { class: `${count > 4 ? "many" : ""} ${inClass() ? "of-teams" : ""}` }, page.state.seats.map(seatCard)),
    otherScreens(),
  );
}

function seatCard(player, seat, all) {
  const remove = () => {
    // Removing a seat renumbers the later ones, so clear the errors that are keyed by seat number.
    for (const key of mistakes.keys()) if (/^(name|age)-/.test(key)) noteMistake(key, null);
    ask({ type: "remove_seat", seat, count: all.length });
  };
  const botName = (bot) => {
    const own = page.box.bots[bot];
    return !own && `bot_${bot}` in page.words ? t(`bot_${bot}`) : t("bot_named", { name: own ?? bot });
  };
  const onchange = ({ target }) => ask({ type: "edit_seat", seat, bot: target.value || null });
  const cross = h("button.plain", { "aria-label": t("remove", { name: nameOf(seat) }), onclick: remove }, icon("cross"));
  if (inClass() && !player.bot) {
    const heading = h("div.row.kind", {}, pawn(seat), identity(player, seat), cross);
    return h("li.seat", { "aria-label": nameOf(seat) }, heading, invitation(player, seat));
  }
  return h(
    "li.seat",
    { "aria-label": nameOf(seat) },
    h(
      "div.row.kind",
      {},
      pawn(seat),
      h(
        "select",
        { value: player.bot ?? "", "aria-label": t("played_by"), onchange },
        h("option", { value: "" }, t("person")),
        Object.keys(page.box.bots).map((bot) => h("option", { value: bot }, botName(bot))),
      ),
      cross,
    ),
    identity(player, seat),
    invitation(player, seat),
  );
}

function identity(player, seat) {
  const edit = (changes) => ({ type: "edit_seat", seat, ...changes });
  const name = { value: player.name, placeholder: nameOf(seat), maxlength: NAME_LENGTH };
  const age = (text) =>
    /^\s*\d{0,9}\s*$/.test(text) ? edit({ age: text.trim() ? Number(text) : null }) : t("whole_age");
  return [
    h(
      "div.row.identity",
      {},
      field(`name-${seat}`, t("name"), name, (text) => edit({ name: text })),
      !player.bot && !inClass() && field(`age-${seat}`, t("age"), { value: player.age ?? "", inputmode: "numeric" }, age),
    ),
    reasons(`name-${seat}`, `age-${seat}`),
  ];
}

/** Draws a seat's link or QR code or, once the seat is taken, the button that frees it. */
export function invitation(player, seat) {
  if (page.link.alone) return null;
  const name = nameOf(seat);
  const onclick = () => ask({ type: "reassign", seat });
  const free = h("button", { "aria-label": t("reassign_of", { name }), onclick }, t("reassign"));
  if (player.bot) return h("div.invitation", { key: "bot" }, h("span.emblem", {}, icon("bot")));
  if (player.taken && !player.link) {
    return h(
      "div.invitation",
      { key: "taken" },
      h("span.emblem", { class: player.online && "good" }, icon("phone")),
      h("p", {}, t(player.online ? "on_own_device" : "away")),
      free,
    );
  }
  return h(
    "div.invitation",
    { key: "open" },
    player.qr && h("img.qr", { src: player.qr, alt: t("qr_of", { name }) }),
    h("a", { href: player.link, target: "_blank", rel: "noopener" }, t("link_of", { name })),
    player.taken && h("p.devices", {}, icon("phone"), t("devices", { count: player.devices })),
    player.taken && page.state.game && free,
  );
}

function fields(settings) {
  const language = h(
    "select",
    { value: settings.lang, onchange: ({ target }) => ask({ type: "set_lang", lang: target.value }) },
    page.languages.map(([lang, name]) => h("option", { value: lang, lang }, name)),
  );
  const options = page.box.options.map((option) => optionField(option, settings.options[option.id] ?? option.default));
  return h("div.fields", {}, options, h("label", { key: "language" }, t("language"), language), lessonFields(settings));
}

function lessonFields({ lesson }) {
  const set = (changes) => ({ type: "set_lesson", ...changes });
  const flag = (name, checked, label) => {
    const onchange = ({ target }) => ask(set({ [name]: target.checked }));
    return h("label.flag", { key: `lesson-${name}` }, h("input", { type: "checkbox", checked, onchange }), label);
  };
  const minutes = (text) => (/^\s*\d{1,9}\s*$/.test(text) ? set({ minutes: Number(text) }) : t("whole_minutes"));
  const marking = () =>
    h(
      "select",
      {
        value: lesson.strict ? "strict" : "lenient",
        onchange: ({ target }) => ask(set({ strict: target.value === "strict" })),
      },
      ["lenient", "strict"].map((value) => h("option", { value }, t(value))),
    );
  const age = page.box.junior_under;
  return [
    page.box.has_challenges && flag("on", Boolean(lesson), t("class_mode")),
    lesson && [
      h("p.quiet", {}, t("class_mode_hint"), " ", lesson.first > 0 && t("missed_first", { count: lesson.first })),
      field("minutes", t("lesson_minutes"), { value: lesson.minutes, inputmode: "numeric" }, minutes),
      reasons("minutes"),
      h("label", { key: "marking" }, t("marking"), marking()),
      age && flag("junior", lesson.junior, t("junior_questions", { age })),
    ],
  ];
}

function optionField(option, value) {
  const set = (chosen) => ask({ type: "set_option", name: option.id, value: chosen });
  const onchange = ({ target }) => set(target.value);
  const key = `option-${option.id}`;
  if (option.choices) {
    const choices = option.choices.map(([choice, name]) => h("option", { value: choice }, name));
    return h("label", { key }, option.name, h("select", { value, onchange }, choices));
  }
  if (typeof option.default === "boolean") {
    const box = h("input", { type: "checkbox", checked: value, onchange: ({ target }) => set(target.checked) });
    return h("label.flag", { key }, box, h("span", {}, option.name, option.text && h("small", {}, ` ${option.text}`)));
  }
  const props = { value, inputmode: typeof option.default === "number" && option.min >= 0 && "numeric" };
  return [
    field(key, option.name, props, (text) => ({ type: "set_option", name: option.id, value: text })),
    reasons(key),
  ];
}

function start({ problem }) {
  // Wait for one round trip before starting, so that any refusal of what was just typed has arrived.
  const onclick = async () => {
    await page.link.send({ type: "mistake", present: mistakes.size > 0 });
    if (!mistakes.size) ask({ type: "start" });
  };
  return [
    h("p.refusal", { key: "problem", role: "alert" }, problem),
    h("button.main.start", { key: "start", disabled: Boolean(problem), onclick }, t("start")),
  ];
}

function guest(seat) {
  const { seats: all } = page.state;
  return [
    teamPicker(),
    seat !== null &&
      h(
        "section.panel",
        {},
        h("h2", {}, t("you_are_seated")),
        identity(all[seat], seat),
        h("p.refusal", {}, !mistakes.size && page.state.lobby.problem),
      ),
    h(
      "section.panel",
      {},
      h("h2", {}, t("at_the_table")),
      h(
        "ul.guests",
        {},
        all.map((_, other) => h("li", {}, pawn(other), nameOf(other))),
      ),
      h("p.quiet", { role: "status" }, t(seat === null ? "watching" : "host_will_start")),
    ),
    page.box && h("section.intro", {}, blurb(page.box)),
  ];
}
