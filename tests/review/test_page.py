"""`canonfact review` as a process, with the real model, in Chromium."""

import csv
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from processes import PATIENCE, kill, running

from canonfact import create_pack, load_pack

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
SHOP = Path(__file__).parents[2] / "examples" / "notebook"
MARKUP = "<img src=x onerror=alert(1)> where is my <b>parcel</b> " + "x" * 80
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="it needs chromium on PATH")]


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@contextmanager
def reviewing(pack, source, home):
    command = [sys.executable, "-m", "canonfact", "review", "--pack", pack, "--input", source, "--no-browser"]
    with running(command, {"CANONFACT_HOME": home}) as child:
        yield child, child.stdout.readline().split()[2]


def tab(browser, url, problems, **options):
    page = browser.new_page(**options)
    page.on("pageerror", problems.append)
    page.on("dialog", problems.append)
    page.on("request", lambda request: request.url.startswith(url) or problems.append(request.url))
    page.goto(url)
    return settled(page)


def settled(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    return page


def press(page, *keys):
    """Returns the text that the keys were about. A key in quotation marks is typed."""
    text = page.text_content("#text")
    for key in keys:
        page.keyboard.type(key[1:-1]) if key.startswith('"') else page.keyboard.press(key)
    settled(page)
    return text


def stored(pack):
    return {review.text: [label.partition("=")[2] for label in review.labels] for review in load_pack(pack).reviews}


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def test_a_review_from_the_keyboard_in_two_tabs_survives_a_kill_and_goes_on_on_a_phone(browser, warm_home, tmp_path):
    pack, problems = create_pack(tmp_path / "shop", SHOP / "train.csv"), []
    with reviewing(pack, SHOP / "traffic.csv", warm_home) as (child, url):
        page, other = tab(browser, url, problems), tab(browser, url, problems)
        assert page.text_content("#text") != other.text_content("#text")
        while not page.locator("#text mark").count():
            press(page, "s")
        proposal = page.locator("#facts strong").all_text_contents()
        wanted = {press(page, "a"): proposal, press(other, "n"): []}
        wanted[press(page, "c", '"invo"', "Enter")] = ["invoice"]
        wanted[press(other, "c", '"logi"', "Shift+Enter", '"refund"', "Enter")] = ["login", "refund"]
        assert stored(pack) == wanted

        mistake = press(page, "n")
        press(page, "u")
        assert page.text_content("#text") == mistake
        press(page, "c", '"refnud"', "Enter")  # A typo makes no label by itself.
        expect(page.locator("#options")).to_have_text("New label “refnud”+")
        press(page, "Escape")
        expect(page.locator("#progress")).to_have_text("4 of 48 reviewed")
        assert stored(pack) == wanted

        press(page, "g")
        group = page.locator("#groups .panel", has=page.locator("h2", has_text="warranty"))
        group.get_by_role("checkbox").last.uncheck()
        *members, _ = group.locator("label").all_text_contents()
        group.get_by_role("button", name="Label them").click()
        press(page, '"warranty"', "ArrowDown", "Enter")
        wanted |= {text: ["warranty"] for text in members}
        assert len(members) >= 3 and all("warranty" in text for text in members)

        wanted[press(other, "n")] = []
        kill(child)
        press(other, "n")
        expect(other.locator("#error")).to_contain_text("this was not saved")
    assert stored(pack) == wanted

    with (source := tmp_path / "more.csv").open("w", newline="") as stream:
        csv.writer(stream).writerows([text] for text in ("text", MARKUP, *wanted))
    with reviewing(pack, source, warm_home) as (_, url):
        phone = tab(browser, url, problems, viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
        assert phone.text_content("#text") == MARKUP
        assert fits(phone)
        phone.tap("#change")
        assert fits(phone)
        phone.get_by_role("option").filter(has_text="warranty").locator("strong").tap()
        expect(phone.locator("#done")).to_be_visible()
    assert stored(pack) == wanted | {MARKUP: ["warranty"]}
    assert problems == []
