"""A page in a real browser, used as a player would."""

import json
from pathlib import Path

from boardkit.apps.host.picks import is_picking, try_picks
from support.tables import PATIENCE, wait_for

TELEVISION, PHONE = (1920, 1080), (360, 640)
LAPTOP, PROJECTOR, TABLET = (1366, 650), (1280, 800), (768, 1024)

# What a screen reader could not name, and whatever sticks out of the screen.
_FAULTS = """() => {
  const named = (node) => node.getAttribute("aria-label") || node.alt || node.labels?.length || node.textContent.trim();
  const controls = [...document.querySelectorAll("button, a, input, select, img, progress, [role=img]")];
  const faults = controls.filter((node) => !named(node)).map((node) => `no name: ${node.outerHTML}`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("wider than the screen");
  const slip = document.getElementById("app").textContent.match(/.{0,20}(undefined|NaN|\\[object|\\{\\w+\\}).{0,20}/);
  return slip ? [...faults, slip[0]] : faults;
}"""

# In the page, since Playwright cannot listen to a socket in every browser.
_LISTEN = """window.received = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => received.push(data));
  }
};"""
UNSTAGED = 'try { localStorage.setItem("staging", "off"); } catch {}'
_IN_SIGHT = """(selector) => Promise.all([...document.querySelectorAll(selector)].map((node) => new Promise((done) => {
  new IntersectionObserver(([{ intersectionRatio }]) => done(intersectionRatio > 0.98)).observe(node);
}))).then((seen) => seen.every(Boolean))"""
_AXE = Path(__file__).parents[2] / ".ci" / "node_modules" / "axe-core" / "axe.min.js"
HAS_AXE = _AXE.exists()


class DecisionForms:
    """Fills in the decisions of the game that `self.page` shows."""

    def form(self, decision_id):
        self.page.bring_to_front()
        return self.page.locator(f'[data-ticket$=":{decision_id}"]')

    def decide(self, decision_id, move):
        """Plays a move's id, or types an `Answer`, with the keyboard alone."""
        form = self.form(decision_id)
        if not isinstance(move, str):
            form.locator("[name=answer]").fill(move.text)
            form.locator("[name=answer]").press("Enter")
        elif move.startswith("bid:") and form.locator(".sums").is_enabled() and not form.locator(_button(move)).count():
            form.locator("select").select_option(move)
            form.locator(".sum button").press("Enter")
        else:
            if move.startswith("road:"):
                form.locator(".roads").evaluate("roads => roads.setAttribute('open', '')")
            form.locator(_button(move)).press("Enter")

    def pick(self, decision_id, moves):
        """Picks cards, unfolding their group if need be, and confirms."""
        form = self.form(decision_id)
        for count, move in enumerate((move for move in moves if move != "done"), 1):
            button = form.locator(_button(move)).first
            button.evaluate("button => button.closest('details')?.setAttribute('open', '')")
            button.press("Enter")
            form.locator(".picked").nth(count - 1).wait_for()
            form.locator('xpath=self::*[@aria-busy="false"]').wait_for()
        form.locator("[data-confirm]").press("Enter")


class Screen(DecisionForms):
    def __init__(self, browser, link, size, motion="reduce", scale=0.25, beside=None, staged=False, **options):
        """With `beside`, it is another tab of that screen's device, which costs less than a device.

        Turns are shown step by step only if it is `staged`, at a table whose pace is not 0.
        """
        viewport = {"width": size[0], "height": size[1]}
        # The layout is that of the full size. Painting fewer pixels only saves time.
        looks = {"viewport": viewport, "device_scale_factor": scale, "reduced_motion": motion}
        context = beside.page.context if beside else browser.new_context(**looks, **options)
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.errors, self.requested, self._received = [], [], []
        self.page.add_init_script(_LISTEN + ("" if staged else UNSTAGED))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.goto(link)
        self.page.wait_for_selector("main")

    @property
    def received(self):
        """Every message from the server."""
        self._received += self.page.evaluate("received.splice(0)")
        return self._received

    def serious_faults(self):
        """What axe-core finds that would keep somebody from playing."""
        self.page.evaluate(f"{_AXE.read_text(encoding='utf-8')};0")
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)")
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        return [(one["id"], node["html"][:120]) for one in serious for node in one["nodes"]]

    def shows_whole(self, selector):
        """Whether all that a selector finds is on the screen, with no scrolling."""
        return self.page.locator(selector).count() > 0 and self.page.evaluate(_IN_SIGHT, selector)

    def wait_until(self, expression):
        """Polls a JavaScript expression. Playwright's `wait_for_function` uses `eval`, which the page's CSP forbids."""
        wait_for(lambda: self.page.evaluate(expression))

    def states(self):
        return [message for message in map(json.loads, self.received) if message["type"] == "state"]

    def faults(self):
        return self.page.evaluate(_FAULTS)

    def text(self):
        return self.page.locator("#app").text_content()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).press("Enter")


def _button(move):
    return f'[data-move="{move}"]'


class Hands:
    """Plays the moves of a rehearsed game on screens, gathering those that a page takes as one basket."""

    def __init__(self):
        self._start, self._moves = None, []

    def decide(self, screen, game, decision, move):
        if self._start is None and not is_picking(decision):
            screen.decide(decision.id, move)
            return
        self._start = self._start or (game.copy(), decision)
        self._moves.append(move)
        if try_picks(*self._start, self._moves).is_complete:
            screen.pick(self._start[1].id, self._moves)
            self._start, self._moves = None, []

    @property
    def are_picking(self):
        return self._start is not None
