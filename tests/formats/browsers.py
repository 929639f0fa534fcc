"""Chromium through Playwright and Firefox through Selenium, behind the few calls that the tests make."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

HEIGHT = 900


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on PATH")


class Tab:
    """What is the same in both."""

    def text(self, selector):
        return self.texts(selector)[0]

    def texts(self, selector):
        """Of the elements that can be seen."""
        script = """(selector) => [...document.querySelectorAll(selector)]
            .filter((node) => node.checkVisibility({ visibilityProperty: true }))
            .map((node) => node.innerText ?? node.textContent)"""
        return self.run(script, selector)

    def style(self, selector, name):
        return self.run("([at, name]) => getComputedStyle(document.querySelector(at))[name]", [selector, name])

    def choose(self, **values):
        """Sets the slider, and the pickers by the text of an option."""
        script = """(values) => Object.entries(values).forEach(([id, value]) => {
            const node = document.getElementById(id);
            node.value = node.options ? [...node.options].find((option) => option.text === value).value : value;
            node.dispatchEvent(new Event("input", { bubbles: true }));
        })"""
        self.run(script, values)

    def focus(self, selector):
        self.run("(selector) => document.querySelector(selector).focus()", selector)

    def spot(self, selector, x):
        """Where on the screen a chart has this x, once it is in view."""
        script = """([selector, x]) => {
            const svg = document.querySelector(selector);
            svg.scrollIntoView({ block: "center" });
            const [left, bottom, right, top] = svg.dataset.plot.split(" ").map(Number);
            const [first, last] = svg.dataset.x.split(" ").map(Number);
            const point = new DOMPoint(left + ((right - left) * (x - first)) / (last - first), (top + bottom) / 2);
            return ["x", "y"].map((name) => Math.round(point.matrixTransform(svg.getScreenCTM())[name]));
        }"""
        return self.run(script, [selector, x])

    def wait(self, script):
        for _ in range(400):
            if self.run(script):
                return
            time.sleep(0.025)
        raise AssertionError(f"never true: {script}")


class Chromium(Tab):
    def __init__(self, browser, **options):
        self.browser, self.trouble = browser, []
        self.page = page = browser.new_page(**{"viewport": {"width": 1280, "height": HEIGHT}} | options)
        page.on("console", lambda message: self.trouble.append(message.text))
        page.on("pageerror", self.trouble.append)
        page.on("request", lambda asked: asked.url.startswith(("file:", "data:")) or self.trouble.append(asked.url))
        self.run, self.reload, self.click = page.evaluate, page.reload, page.click
        self.press, self.point = page.keyboard.press, page.mouse.move

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)
        self.run("() => document.fonts.ready.then(() => null)")

    def resize(self, width):
        self.page.set_viewport_size({"width": width, "height": HEIGHT})

    def enter_frame(self):
        frame = self.page.frames[1]
        frame.wait_for_selector("#what-if")
        self.run, self.click = frame.evaluate, frame.click

    def download(self, selector):
        with self.page.expect_download() as started:
            self.click(selector)
        return started.value.path().read_bytes()

    def printed(self):
        return self.page.pdf()


class Firefox(Tab):
    def __init__(self, driver, downloads):
        self.driver, self.downloads, self.trouble = driver, downloads, []
        driver.script.add_javascript_error_handler(lambda entry: self.trouble.append(entry.text))

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.run("() => document.fonts.ready.then(() => null)")

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return (\n{function}\n)(arguments[0])", argument)

    def resize(self, width):
        size = {"width": width, "height": HEIGHT}
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=size)

    def reload(self):
        self.driver.refresh()

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def press(self, key):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.driver).send_keys(getattr(Keys, key.upper().removeprefix("ARROW"))).perform()

    def point(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y)
        actions.perform()

    def enter_frame(self):
        self.driver.switch_to.frame(0)
        self.wait("() => document.querySelector('#what-if:not([hidden])') !== null")

    def download(self, selector):
        before = set(self.downloads.glob("*.csv"))
        self.click(selector)
        for _ in range(400):
            if new := [file for file in set(self.downloads.glob("*.csv")) - before if file.stat().st_size]:
                return new[0].read_bytes()
            time.sleep(0.025)
        raise AssertionError("nothing was downloaded")

    def printed(self):
        import base64

        return base64.b64decode(self.driver.print_page())


@contextmanager
def chromium_browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


@contextmanager
def firefox_tab(downloads: Path):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr", "firefox"), True
    options.add_argument("-headless")
    preferences = {
        "network.dns.disabled": True,  # it opens only files
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    # Given a driver's path, Selenium fetches none.
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), log_output=os.devnull)) as driver:
        yield Firefox(driver, downloads)
        driver.close()  # or Selenium waits ten seconds for its socket
