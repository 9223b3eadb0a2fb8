// Imports a dropped or picked file, which may be a pack, a set of questions or a picture.

import { cardTitle, isQuiz, likeTheOthers } from "./cards.js";
import { change, changeAll, freeId, someOf } from "./edits.js";
import { freeColour, takePicture } from "./fields.js";
import { fill } from "./grammar.js";
import { CARD, lightened, pictureFrom } from "./pictures.js";
import { beginProject, leaving } from "./projects.js";
import { hasFreeDecks, neededByRules } from "./removing.js";
import { settings } from "./settings.js";
import { attempt, call, show, studio, t, worded } from "./studio.js";
import { encoded } from "./transfers.js";

const MOST_DECKS_FROM_CATEGORIES = 8;

const isPicture = (file) => file.type.startsWith("image/");

export function takeFiles(files) {
  if (files.every(isPicture)) return takePictures(files);
  if (files.length > 1) return show({ dialog: { title: t("trouble"), text: t("one_file") } });
  return takeFile(files[0]);
}

/** Gives the first picture to the open card. Any others go to the next cards, in the order of their files' names. */
function takePictures(files) {
  const { draft, tab, deck, card } = studio;
  const cards = tab === "cards" && draft?.decks?.[deck]?.cards[card] && draft.decks[deck].cards.slice(card);
  const path = (after) => ["decks", deck, "cards", card + after, "picture"];
  if (!cards) return show({ dialog: { title: t("picture"), text: t("picture_where") } });
  if (files.length === 1) return takePicture(path(0), files[0]);
  files.sort((one, other) => one.name.localeCompare(other.name, studio.lang, { numeric: true }));
  const line = ({ name }, at) =>
    t(cards[at] ? (cards[at].picture ? "picture_replaces" : "picture_to") : "picture_spare", {
      file: name,
      card: cards[at] && cardTitle(cards[at]),
    });
  const take = () =>
    attempt(async () => {
      const edits = [];
      for (const [at, file] of files.slice(0, cards.length).entries())
        edits.push([path(at), await pictureFrom(file, CARD)]);
      changeAll(edits);
    });
  const title = t("pictures_title", { count: files.length });
  return show({ dialog: { title, text: files.map(line).join("\n"), choices: [[t("pictures_take"), take, "main"]] } });
}

export function takeFile(file) {
  if (isPicture(file)) return takePictures([file]);
  return attempt(async () => {
    const project = await call("actions.open_pack", { name: file.name, content: await encoded(file, studio.lang) });
    if (!project) return studio.draft?.decks ? importCards(file) : startFromCards(file);
    const light = { draft: await lightened(project.draft), origin: { ...project.origin, file: file.name } };
    const dialog = project.faults && {
      title: t("faulty_title"),
      text: [t("faulty_file"), "", ...project.faults].join("\n"),
    };
    return leaving(() => beginProject(light, { dialog }));
  });
}

async function read(file, fields, language) {
  const content = await encoded(file, studio.lang);
  return lightened(await call("actions.cards_in", { name: file.name, content, fields, language }));
}

async function startFromCards(file) {
  const { cards, remarks, summary } = await read(file, {}, studio.lang);
  const title = file.name.replace(/\.[^.]*$/, "").replaceAll("_", " ");
  const project = await call("actions.start", { title: title.charAt(0).toUpperCase() + title.slice(1) });
  const [deck] = Object.keys(project.draft.decks);
  project.draft.decks[deck].cards = cards;
  const dialog = {
    title: t("import_title", { count: cards.length }),
    text: [t("import_remarks"), ...remarks, ...summary].join("\n"),
  };
  await leaving(() => beginProject(project, { tab: "cards", dialog: remarks.length ? dialog : null }));
}

export async function importCards(file) {
  const { decks, languages } = studio.draft;
  const quizzes = Object.keys(decks).filter(isQuiz);
  const fields = Object.assign({}, ...Object.values(decks).map((one) => one.fields));
  const { cards, categories, remarks, summary } = await read(file, fields, languages[0]);
  // Questions go to a deck of questions, whichever deck is open.
  const open = studio.tab === "cards" ? studio.deck : Object.keys(decks)[0];
  const deck = cards.some((card) => card.challenge) && !quizzes.includes(open) ? (quizzes[0] ?? open) : open;
  const themed = cards.map((card, at) => ({ card, theme: categories[at] }));
  const countIn = (among) => among.reduce((sum, id) => sum + decks[id].cards.length, 0);
  const name = worded(decks[deck].name) || deck;
  const choices = [[t("import_add", { deck: name }), () => deal(themed, () => deck, decks)]];
  const emptied = (among) =>
    Object.fromEntries(
      Object.entries(decks).map(([id, one]) => [
        id,
        among.includes(id) ? { ...one, cards: neededByRules(one.cards) } : one,
      ]),
    );
  if (countIn([deck]))
    choices.push([
      t("import_replace", { deck: name, count: countIn([deck]) }),
      () => deal(themed, () => deck, emptied([deck])),
    ]);
  const themes = [...new Set(categories.map((one) => one || t("no_category")))];
  if (quizzes.includes(deck) && hasFreeDecks() && themes.length > 1 && themes.length <= MOST_DECKS_FROM_CATEGORIES) {
    const label = t("import_categories", { names: someOf(themes), count: countIn(quizzes) });
    choices.push([label, () => dealByCategory(themed, themes, quizzes)]);
  } else if (quizzes.length > 1 && quizzes.includes(deck) && cards.length >= quizzes.length) {
    const label = t("import_share", { decks: quizzes.length, count: countIn(quizzes) });
    choices.push([label, () => deal(themed, (_, at) => quizzes[at % quizzes.length], emptied(quizzes))]);
  }
  const doubts = remarks.length ? [t("import_remarks"), ...remarks, ""] : [];
  const lacksLessons = decks[deck].face_up && cards.some((card) => card.challenge && !card.info);
  const text = [...doubts, ...summary, ...(lacksLessons ? [t("import_lessons")] : []), t("can_undo")].join("\n");
  show({ dialog: { title: t("import_title", { count: cards.length }), text, choices } });
}

/** Makes a deck for each category, in place of the decks of questions, whose ids and looks it takes over. */
function dealByCategory(themed, themes, quizzes) {
  const old = studio.draft.decks;
  const decks = Object.fromEntries(Object.entries(old).filter(([id]) => !quizzes.includes(id)));
  const ids = themes.map((name, at) => {
    const id = quizzes[at] ?? freeId("deck", [...quizzes, ...Object.keys(decks)]);
    const like = Object.entries(old[quizzes[at] ?? quizzes[0]]).filter(([key]) => !["symbol", "icon"].includes(key));
    decks[id] = { ...Object.fromEntries(like), name, colour: freeColour(decks), cards: [] };
    return id;
  });
  deal(themed, ({ theme }) => ids[themes.indexOf(theme || t("no_category"))], decks);
}

/** Adds each card to the one of `given` that `deckOf` names, and makes those the game's decks. */
function deal(themed, deckOf, given) {
  const decks = Object.fromEntries(Object.entries(given).map(([id, one]) => [id, { ...one, cards: [...one.cards] }]));
  const view = { tab: "cards", deck: deckOf(themed[0], 0), card: decks[deckOf(themed[0], 0)].cards.length };
  const taken = Object.values(decks).flatMap((deck) => deck.cards.map(({ id }) => id));
  themed.forEach(({ card, theme }, at) => {
    const [name, id] = [deckOf({ theme }, at), taken.includes(card.id) ? freeId("card", taken) : card.id];
    const deck = decks[name];
    const like = name in studio.draft.decks ? likeTheOthers(name, deck.cards) : {};
    // The visible face of such a deck is read out, so it needs some words.
    const lesson = deck.face_up && card.challenge && { info: themeSentence(theme || worded(deck.name)) };
    deck.cards.push({ ...like, ...lesson, ...card, id });
    taken.push(id);
  });
  change(["decks"], decks, view);
}

function themeSentence(theme) {
  const [lang] = studio.draft.languages;
  return lang in settings.words.theme ? fill(settings.words.theme[lang], { theme }, lang) : theme;
}
