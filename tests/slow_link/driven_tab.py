"""A tab in a browser that Selenium drives."""

from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.slow_link import screen, typist
from tests.slow_link.screen import Screen

# WebDriver cannot run a script ahead of the page's own, so errors count from the first look on.
WATCH_FOR_ERRORS = """
if (!window.errors) {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}
"""


class DrivenTab:
    def __init__(self, driver, base):
        self.driver, self.base = driver, base

    def open(self, address):
        """As a new visitor, with nothing kept from the test before."""
        self.driver.get(f"{self.base}/_stcore/health")
        self.driver.execute_script("sessionStorage.clear()")
        self.driver.get(self.base + address)
        return self.read_when_quiet()

    def ask(self, question, *arguments):
        script = f"{WATCH_FOR_ERRORS} const lab = {screen.SCRIPT}; return {question}"
        return self.driver.execute_script(script, *arguments)

    def wait_until(self, condition, complaint):
        try:
            return WebDriverWait(self.driver, 60, 0.05).until(lambda _: condition())
        except TimeoutException:
            link = self.ask("lab.link()")
            raise AssertionError(f"{complaint} at {self.driver.current_url} ({link})") from None

    def read_when_quiet(self):
        ready = "window.errors.length || lab.link() === 'quiet' && lab.chartsAreDrawn()"
        self.wait_until(lambda: self.ask(ready), "The page does not become quiet")
        errors = self.ask("window.errors")
        assert not errors, f"Script errors: {errors}"
        reading = Screen.from_json(self.ask("lab.scrollDownAndBack().then(lab.read)"))
        reading.assert_sound()
        return reading

    def find(self, selector):
        return self.wait_until(
            lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), f"No {selector}"
        )[0]

    def click(self, role, name):
        """Waits until there is an enabled button or link called `name`."""
        question = """[...document.querySelectorAll(arguments[0])].find((each) =>
            each.checkVisibility() &&
            (each.ariaLabel ?? each.textContent).trim() === arguments[1])"""
        selector = {"button": ".bpe button:enabled", "link": "header a"}[role]
        self.wait_until(lambda: self.ask(question, selector, name), f"No {role} {name}").click()

    def has_focus(self, element):
        return self.ask("document.activeElement === arguments[0]", element)

    def select_all_in(self, box):
        box.click()
        self.actions().key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()

    def type(self, text, random):
        """To whatever has the focus, as a keyboard does."""
        actions = self.actions()
        for key in text:
            actions.send_keys(key).pause(typist.pause(random))
        actions.perform()

    def actions(self):
        return ActionChains(self.driver, duration=50)
