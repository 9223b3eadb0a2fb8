// Watches a phone's page for a test. It notes whatever a player would have to scroll to, and taps through each beat.

{
  const LONGEST_LIST_IN_SIGHT = 6;
  const [outOfSight, inspected] = [[], new Set()];

  /** Whether a node is inside the viewport, and is what a finger would touch at its top and at its bottom. */
  function isInSight(node, touched = node) {
    const { left, right, top, bottom, height } = node.getBoundingClientRect();
    const isOnTop = (y) => touched.contains(document.elementFromPoint((left + right) / 2, y));
    const isInside = height > 0 && left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight;
    return isInside && isOnTop(top + 3) && isOnTop(bottom - 3);
  }

  function inspect(moment, nodes) {
    inspected.add(moment);
    const always = [".status h2", ".standing"].map((selector) => document.querySelector(selector));
    for (const node of [...always, ...document.querySelectorAll("[role=timer]"), ...nodes]) {
      if (!isInSight(node)) outOfSight.push(`${moment}: ${node.className} ${node.textContent.slice(0, 80)}`);
    }
  }

  function inspectBeat(show) {
    const { beat, about } = show.dataset;
    inspect(beat, show.querySelectorAll(".why, .beat"));
    const pawn = beat === "walk" && document.querySelector(`[data-pawn="${about}"] .body`);
    if (beat === "walk" && !isInSight(pawn, pawn.closest("svg"))) outOfSight.push(`the pawn: ${show.textContent}`);
    show.click();
  }

  /** Only a long list may scroll, and even then its first choice and its last button are in sight. */
  function inspectDecision(form) {
    const controls = [...form.querySelectorAll("button, input, summary")].filter(
      (node) => !node.parentElement.closest("details:not([open])") || node.matches("summary"),
    );
    const isLong = form.querySelectorAll(".move, summary").length > LONGEST_LIST_IN_SIGHT;
    const needed = isLong ? [controls[0], ...form.querySelectorAll("[data-confirm]")] : controls;
    inspect("decision", [form.querySelector("h3"), ...document.querySelectorAll(".stage .scene .lines p"), ...needed]);
  }

  new MutationObserver(() => {
    const show = document.querySelector(".show");
    if (show) inspectBeat(show);
  }).observe(document.body, { childList: true, subtree: true });
  Object.assign(window, { outOfSight, inspected, inspectDecision });
}
