// Imports a dropped or picked file, which may be a pack, a set of questions or a picture.

import { isQuiz, likeTheOthers } from "./cards.js";
import { change, freeId } from "./edits.js";
import { takePicture } from "./fields.js";
import { lightened } from "./pictures.js";
import { beginProject, leaving } from "./projects.js";
import { attempt, call, show, studio, t, worded } from "./studio.js";
import { encoded } from "./transfers.js";

export function takeFile(file) {
  const { draft, tab, deck, card } = studio;
  if (file.type.startsWith("image/")) {
    if (tab === "cards" && draft?.decks?.[deck]?.cards[card])
      return takePicture(["decks", deck, "cards", card, "picture"], file);
    return show({ dialog: { title: t("picture"), text: t("picture_where") } });
  }
  return attempt(async () => {
    const project = await call("actions.open_pack", { name: file.name, content: await encoded(file, studio.lang) });
    if (project) {
      const light = { ...project, draft: await lightened(project.draft) };
      await leaving(() => beginProject(light));
    } else await (draft?.decks ? importCards(file) : startFromCards(file));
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
  const deck = studio.tab === "cards" ? studio.deck : (quizzes[0] ?? Object.keys(decks)[0]);
  const { cards, remarks, summary } = await read(file, decks[deck].fields ?? {}, languages[0]);
  const name = worded(decks[deck].name) || deck;
  const choices = [
    [t("import_add", { deck: name }), () => deal(cards, [deck], true)],
    [t("import_replace", { deck: name }), () => deal(cards, [deck], false)],
  ];
  if (quizzes.length > 1 && quizzes.includes(deck) && cards.length >= quizzes.length) {
    choices.push([t("import_share", { count: quizzes.length }), () => deal(cards, quizzes, false)]);
  }
  const doubts = remarks.length ? [t("import_remarks"), ...remarks, ""] : [];
  const text = [...doubts, ...summary, t("import_undo")].join("\n");
  show({ dialog: { title: t("import_title", { count: cards.length }), text, choices } });
}

function deal(cards, among, keepsOwn) {
  const decks = { ...studio.draft.decks };
  for (const deck of among) decks[deck] = { ...decks[deck], cards: keepsOwn ? [...decks[deck].cards] : [] };
  const first = decks[among[0]].cards.length;
  const taken = Object.values(decks).flatMap((deck) => deck.cards.map(({ id }) => id));
  cards.forEach((card, at) => {
    const [deck, id] = [among[at % among.length], taken.includes(card.id) ? freeId("card", taken) : card.id];
    decks[deck].cards.push({ ...likeTheOthers(deck), ...card, id });
    taken.push(id);
  });
  change(["decks"], decks, { tab: "cards", deck: among[0], card: first });
}
