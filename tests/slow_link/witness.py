"""A second browser, with no relay and no memory, which is sent the first one's address."""

from tests.slow_link.tab import Tab

FORGET = """if (location.protocol === "http:" && window.name !== "remember") {
  sessionStorage.clear(), localStorage.clear(), history.replaceState(null, "");
}
window.name = "";
"""


class Witness(Tab):
    """It loads a page while the first browser goes on, so each verdict comes one call late."""

    def __init__(self, context, base):
        super().__init__(context, base)
        self.page.add_init_script(FORGET)
        self._seen = None

    def start_checking(self, seen):
        self.finish_checking()
        self.open(seen.address)
        self._seen = seen

    def finish_checking(self):
        seen, self._seen = self._seen, None
        if not seen:
            return
        own = self.read_when_quiet()
        # No address holds these, so they are handed over as a classmate would: by pasting.
        for box in sorted(seen.controls, key=lambda box: box.kind == "search"):
            if box.usable and box.is_kept_by_tab and box.value not in own.values(box.name):
                self.page.evaluate("given => lab.paste(...given)", [box.name, box.value])
                own = self.read_when_quiet()
        if _searches(seen) - _searches(own):
            # A short table shows its search box only if it is drawn with a search in force.
            self.page.evaluate("window.name = 'remember'")
            self.page.reload(wait_until="commit")
            own = self.read_when_quiet()
        seen.assert_same_as(own, f"a second browser at {seen.address}")

    def confirm(self, seen):
        self.start_checking(seen)
        self.finish_checking()


def _searches(screen):
    return {
        box.name for box in screen.controls if box.usable and box.kind == "search" and box.value
    }
