"""Chromium and Firefox, as the system has them, driven through Selenium."""

import base64
import os
import shutil

import pypdfium2
import pytest

BROWSERS = "chromium", "firefox"
WIDE = 1280, 800
SECONDS = 30  # to wait for something that should be there at once
BUTTON = (
    "const button = (innerText) => Object.assign(document.createElement('button'), {innerText});"
)

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_WATCH = """() => {
    window.trouble = [];
    addEventListener("error", (event) => trouble.push(event.message));
    addEventListener("unhandledrejection", (event) => trouble.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => trouble.push(event.violatedDirective));
}"""


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


def launch(name, dark=False, downloads=None):
    webdriver = pytest.importorskip("selenium.webdriver")
    if name == "chromium":
        options, start = webdriver.ChromeOptions(), webdriver.Chrome
        options.binary_location = _program("chromium", "chromium-browser")
        service = webdriver.ChromeService(_program("chromedriver"))
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        flags = ["--headless", "--disable-gpu", *_QUIET, *["--no-sandbox"] * is_root]
        options.arguments.extend([*flags, *["--force-dark-mode"] * dark])
        if downloads:
            options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    else:
        options, start = webdriver.FirefoxOptions(), webdriver.Firefox
        options.binary_location = _program("firefox-esr", "firefox")
        service = webdriver.FirefoxService(_program("geckodriver"))
        options.add_argument("-headless")
        options.set_preference("layout.css.prefers-color-scheme.content-override", int(not dark))
        options.set_preference("dom.ipc.processPrelaunch.enabled", False)
        if downloads:
            options.set_preference("browser.download.folderList", 2)
            options.set_preference("browser.download.dir", str(downloads))
    options.enable_bidi = True
    return Browser(start(options, service))


class Browser:
    """One tab. A selector may come with a `text` that the element must hold."""

    def __init__(self, driver):
        self.driver = driver
        self._size, self._tab = None, driver.current_window_handle
        driver.script.pin(_WATCH)

    def open(self, url, size=WIDE):
        """Loads a page, which must not be the one that is open."""
        if size != self._size:
            self._size, viewport = size, {"width": size[0], "height": size[1]}
            self.driver.browsing_context.set_viewport(context=self._tab, viewport=viewport)
        return self._load(lambda: self.driver.get(url))

    def _load(self, go):
        """Firefox's driver may return while the old page is still there."""
        self.run("window.isLeft = true")
        go()
        self.until("return !window.isLeft && document.readyState === 'complete'")
        return self.settled()

    def settled(self):
        """Waits until the screen that the address names is drawn and has stopped moving."""
        self.driver.execute_async_script(
            """const done = arguments[0], frame = () => new Promise(requestAnimationFrame);
            const isDrawn = () => !document.getElementById("document")
                || (document.body.dataset.address === location.hash
                    && !document.querySelector(".comparison:not([data-drawn])"));
            (async () => {
                while (!isDrawn()) await frame();
                for (let n = 0; n < 3; n++) await frame();
            })().then(done);"""
        )
        return self

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, script):
        from selenium.common import JavascriptException
        from selenium.webdriver.support.wait import WebDriverWait

        wait = WebDriverWait(self.driver, SECONDS, 0.05, [JavascriptException])
        return wait.until(lambda _: self.run(script))

    def find(self, selector, text=""):
        found = self.run(
            """return [...document.querySelectorAll(arguments[0])]
                .find((e) => e.checkVisibility() && e.textContent.includes(arguments[1]))""",
            selector,
            text,
        )
        assert found, f"no {selector} with {text!r} is shown"
        return found

    def click(self, selector, text=""):
        element = self.find(selector, text)
        self.run(
            """const { top, bottom } = arguments[0].getBoundingClientRect();
            if (top < 0 || bottom > innerHeight) arguments[0].scrollIntoView({block: "center"})""",
            element,
        )
        element.click()
        return self.settled()

    def hover(self, selector):
        from selenium.webdriver import ActionChains

        ActionChains(self.driver, duration=0).move_to_element(self.find(selector)).perform()

    def press(self, *keys):
        """Each is some characters, or the name of a key in capitals."""
        from selenium.webdriver import ActionChains, Keys

        for key in keys:
            ActionChains(self.driver).send_keys(getattr(Keys, key, key)).perform()
            self.settled()

    def back(self):
        self.driver.back()
        return self.settled()

    def reload(self):
        assert self.trouble == []
        return self._load(self.driver.refresh)

    def texts(self, selector):
        """Of each such element that is shown, whether or not it is scrolled into sight."""
        return self.run(
            """const shown = (node) => node.nodeType === Node.TEXT_NODE ? node.data
                : getComputedStyle(node).display === "none" ? ""
                : [...node.childNodes].map(shown).join("");
            return [...document.querySelectorAll(arguments[0])]
                .filter((element) => element.checkVisibility()).map(shown)""",
            selector,
        )

    def text(self, selector):
        return " ".join(" ".join(self.texts(selector)).split())

    def top(self, selector, text=""):
        return self.run(
            "return arguments[0].getBoundingClientRect().top", self.find(selector, text)
        )

    @property
    def focused(self):
        return self.run("return document.activeElement.textContent")

    @property
    def trouble(self):
        """The errors and the breaches of the page's policy so far."""
        return self.run("return window.trouble?.splice(0) ?? []")

    def pdf(self):
        return pypdfium2.PdfDocument(base64.b64decode(self.driver.print_page()))

    def printed(self):
        """The text on paper, after the title, which browsers put at the head of each sheet."""
        sheets = (sheet.get_textpage().get_text_range() for sheet in self.pdf())
        return " ".join(" ".join([self.driver.title, *sheets]).split())
