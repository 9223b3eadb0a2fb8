// Updates the preview and the faults as the author types. It makes one Python call at a time, on the latest draft.

import { call, show, studio, writing } from "./studio.js";

const BEFORE_DRAWING = 120;
const BEFORE_CHECKING = 500;

let isRunning = false;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Identifies what the current tab previews: a card, the board, or nothing. */
export function subject() {
  const { draft, tab, deck, card } = studio;
  if (tab === "cards" && draft?.decks?.[deck]?.cards[card]) return `card ${deck} ${card} ${writing()}`;
  return draft && ["game", "board"].includes(tab) ? `board ${writing()}` : null;
}

const isDrawn = () => !subject() || (studio.preview?.draft === studio.draft && studio.preview.of === subject());
export const isChecked = () => studio.review.draft === studio.draft && studio.review.lang === studio.lang;

async function draw() {
  const [{ draft, deck, card, preview }, of, lang] = [studio, subject(), writing()];
  const asked = of.startsWith("card")
    ? call("review.card_picture", { draft, deck, at: card, lang })
    : call("review.board_picture", { draft, lang });
  const drawn = await asked.catch(() => null);
  const before = preview?.of === of ? preview : { pictures: [], flaws: [] };
  if (drawn) for (const address of preview?.pictures ?? []) setTimeout(() => URL.revokeObjectURL(address), 5000);
  const pictures = drawn?.pictures.map((svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  show({ preview: { ...(drawn ? { ...drawn, pictures } : before), draft, of, hasFailed: !drawn } });
}

export async function check() {
  const { draft, lang, origin } = studio;
  const asked = call("review.remarks", { draft, origin });
  const remarks = await asked.catch(({ message }) => [{ path: [], text: message }]);
  show({ review: { draft, lang, remarks } });
}

export async function catchUp() {
  if (isRunning) return;
  isRunning = true;
  while (studio.draft && !(isDrawn() && isChecked())) {
    const { draft } = studio;
    // The pauses wait for the typing to stop, so a game that has just been opened needs none.
    if (!studio.review.draft) await check();
    await pause(isDrawn() ? BEFORE_CHECKING : BEFORE_DRAWING);
    if (!studio.draft || studio.isBusy) continue;
    if (!isDrawn()) await draw();
    else if (draft === studio.draft && !isChecked()) await check();
  }
  isRunning = false;
}

/** Resolves to whether the draft has no errors. If it has some, this also opens the list of faults. */
export async function isSound() {
  if (!isChecked()) await check();
  const sound = studio.review.remarks.every((remark) => remark.warning);
  if (!sound) show({ dialog: { faults: true } });
  return sound;
}
