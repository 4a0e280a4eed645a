"""Each screen of the page in a real browser at a phone's size, against a real daemon."""

import re
from contextlib import ExitStack

import pytest
from helpers import scene
from page_home import PATIENCE_S, PHONE, Home, chromium
from playwright.sync_api import expect
from sound_server import wait_until

from wakeful.daemon.page import pairing, settings
from wakeful.daemon.transports.local.server import Device

MARKUP = '<img src=x onerror="document.title=1">'

# On a busy machine, a brief message could go before the test has pressed its button.
TOASTS_STAY = "{ const later = setTimeout; window.setTimeout = (work, ms) => (ms === 7000 ? 0 : later(work, ms)); }"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def home_with(assistant, tmp_path):
    with ExitStack() as stack:
        yield lambda *given, **named: stack.enter_context(Home(assistant, tmp_path, *given, **named))


@pytest.fixture
def home(home_with):
    return home_with()


@pytest.fixture
def phone(browser):
    """Opens an address in a browser of its own. A script's error or a request to another host fails the test."""
    contexts, faults = [], []

    def open_page(url, **options):
        contexts.append(context := browser.new_context(**PHONE, reduced_motion="reduce", **options))
        context.set_default_timeout(1000 * PATIENCE_S)
        context.add_init_script(TOASTS_STAY)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on(
            "request", lambda one: re.match(r"http://(127.0.0.1|\w+\.test):|data:", one.url) or faults.append(one)
        )
        (page := context.new_page()).goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def go_to(page, screen):
    page.get_by_role("navigation").get_by_role("link", name=screen).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(screen)


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).press("Enter")


def check_layout_and_names(page):
    """Nothing sticks out of the screen, and a screen reader has a name for every control."""
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "link", "checkbox", "switch", "radio", "slider", "textbox", "combobox", "meter", "dialog")
    controls = [node for node in nodes if node["role"]["value"] in roles]
    assert controls
    assert [node["role"]["value"] for node in controls if not node["name"]["value"]] == []


def test_a_link_pairs_one_browser_until_it_is_removed(home, phone):
    (home.lists / "shopping.txt").write_text("saffron\n")
    other = phone(home.url)
    expect(other.get_by_role("heading")).to_have_text("Pair this device")
    page = phone(link := home.link())
    expect(page.get_by_role("checkbox", name="saffron")).to_be_visible()
    assert "pair" not in page.url
    other.goto(link)
    expect(other.get_by_role("heading")).to_have_text("This link no longer works")
    page.reload()
    expect(page.get_by_role("checkbox", name="saffron")).to_be_visible()

    (device,) = pairing.devices()
    pairing.remove(device.id)
    expect(page.get_by_role("heading", level=1)).to_have_text("Pair this device")
    assert "saffron" not in page.evaluate("JSON.stringify(localStorage)")


def test_today_follows_the_room_and_controls_it(home, phone):
    page = phone(home.link())
    expect(page.get_by_text("No alarms or reminders")).to_be_visible()
    enter(page, "Type a request", "set a pasta timer for ten minutes")
    expect(page.get_by_text("The pasta timer is set for 10 minutes.")).to_be_visible()
    home.ask("set an alarm for 6:45 am")
    home.ask("set a timer for two minutes")
    expect(page.get_by_role("region", name="Coming up")).to_contain_text(re.compile(r"6:45\sAM\s*Tomorrow"))
    button(page, "Pause the timer: Pasta").click()
    expect(button(page, "Resume the timer: Pasta")).to_be_visible()
    assert [timer["paused"] for timer in home.tell("status")[0].timers] == [True, False]
    check_layout_and_names(page)

    home.clock.advance(121)
    expect(page.get_by_role("alert")).to_contain_text("A timer is done")
    wait_until(lambda: home.sink().is_ringing)
    button(page, "Stop").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    wait_until(lambda: not home.sink().is_ringing)

    page.get_by_role("slider", name="Volume").fill("35")
    button(page, "Mute the microphone").click()
    expect(page.get_by_text("Microphone off")).to_be_visible()
    wait_until(lambda: home.tell("status")[0].volume == 0.35)
    page.get_by_role("radio", name="Announce").check()
    enter(page, "Type what to say aloud", "Dinner is ready")
    wait_until(lambda: any("Dinner is ready" in text for text in home.sink().played))
    assert not any("Paused" in text or "Volume" in text for text in home.sink().played)


def test_each_room_can_be_chosen(home_with, phone):
    home = home_with("rooms: {Kitchen: {}, Study: {input: USB, output: USB}}")
    page = phone(home.link())
    page.get_by_role("radio", name="Study").check()
    button(page, "Mute the microphone").click()
    expect(page.get_by_text("Microphone off")).to_be_visible()
    assert [room["muted"] for room in home.tell("status")[0].rooms] == [False, True]
    enter(page, "Type a request", "set a timer for five minutes")
    expect(page.get_by_role("region", name="Timers")).to_contain_text("5 minutes · Study")

    go_to(page, "Alarms")
    button(page, "Add").click()
    button(page, "Save").click()
    page.get_by_role("button", name=re.compile("Study")).click()
    page.get_by_label("Room").select_option("Kitchen")
    button(page, "Save").click()
    expect(page.get_by_role("region", name="Alarms").get_by_role("listitem")).to_have_text([re.compile("Kitchen")])


def test_a_list_is_edited_by_touch_and_by_voice_on_every_open_page(home, phone):
    page, other = phone(home.link(), permissions=["clipboard-read"]), phone(home.link())
    go_to(page, "Lists")
    expect(page.get_by_text("Nothing on this list")).to_be_visible()
    enter(page, "Add an item", f"milk, salt and pepper, 1,5 kg flour, {MARKUP}")
    expect(other.get_by_role("checkbox", name=MARKUP)).to_be_visible()
    home.ask("add lemons to the shopping list")
    expect(page.get_by_role("checkbox", name="lemons")).to_be_visible()
    assert home.items() == ["milk", "salt and pepper", "1,5 kg flour", MARKUP, "lemons"]
    assert page.locator("main img").count() == 0

    page.get_by_role("checkbox", name=MARKUP).click()
    expect(other.get_by_role("checkbox", name=MARKUP)).to_have_count(0)
    button(page, "Edit milk").click()
    enter(page, "Item", "Milk")
    page.get_by_role("checkbox", name="lemons").click()
    expect(other.get_by_role("checkbox", name="lemons")).to_have_count(0)
    button(page, "Undo").click()
    expect(other.get_by_role("checkbox", name="lemons")).to_be_visible()
    assert home.items() == ["Milk", "salt and pepper", "1,5 kg flour", "lemons"]
    check_layout_and_names(page)

    button(page, "Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "Shopping\n- Milk\n- salt and pepper\n- 1,5 kg flour\n- lemons"
    button(page, "Clear").click()
    expect(page.get_by_role("dialog")).to_contain_text("Clear your shopping list, with 4 items?")
    button(page, "Yes").click()
    expect(page.get_by_role("status")).to_contain_text("I cleared your shopping list.")
    button(page, "Undo").click()
    expect(page.get_by_role("checkbox", name="Milk")).to_be_visible()

    button(page, "New list").click()
    enter(page, "Name", "Packing")
    expect(page.get_by_role("radio", name="Packing")).to_be_checked()


def test_a_long_list_is_drawn_only_near_the_screen_and_can_be_searched(home, phone):
    (home.lists / "shopping.txt").write_text("".join(f"item {number}\n" for number in range(2000)))
    page = phone(home.link())
    go_to(page, "Lists")
    button(page, "Copy").scroll_into_view_if_needed()
    page.get_by_role("checkbox", name="item 1999").click()
    assert page.locator(".tick").count() < 200
    page.get_by_label("Add an item").fill("m 1234")
    expect(page.get_by_role("region", name="Shopping").get_by_role("listitem")).to_have_text(["item 1234"])
    wait_until(lambda: len(home.items()) == 1999)


def test_ticks_made_away_from_home_arrive_when_the_page_is_back(home_with, phone):
    home = home_with(page="names: [wakeful.test]")  # by this name it is no secure context, as on a home network
    (home.lists / "shopping.txt").write_text("apple\neggs\ntea\n")
    page = phone(home.link().replace("127.0.0.1", "wakeful.test"))
    go_to(page, "Lists")
    home.stop()
    expect(page.get_by_text("Not connected to home")).to_be_visible()
    page.get_by_role("checkbox", name="apple").click()
    enter(page, "Add an item", "jam")

    url, context = page.url, page.context
    page.close()  # as a phone does with a tab in the background
    (page := context.new_page()).goto(url)
    page.get_by_role("checkbox", name="eggs").click()
    expect(page.get_by_text("Changes waiting to be sent: 3")).to_be_visible()
    (home.lists / "shopping.txt").write_text("apples\neggs\ntea\nrice\n")
    home.start()
    wait_until(lambda: page.evaluate("localStorage.outbox") == "[]")
    assert home.items() == ["apples", "tea", "rice", "jam"]
    expect(page.get_by_role("checkbox", name="rice")).to_be_visible()
    expect(page.get_by_text("Not connected to home")).to_have_count(0)


def test_a_tick_that_cannot_be_saved_is_kept_and_tried_again(home, phone):
    (file := home.lists / "shopping.txt").write_text("tea\nrice\n")
    page = phone(home.link())
    go_to(page, "Lists")
    file.write_bytes(b"tea\nrice\n\xff")
    expect(page.get_by_role("alert")).to_contain_text("Save it as UTF-8")
    page.get_by_role("checkbox", name="tea").click()
    expect(page.get_by_text("The change to “tea” isn’t saved")).to_be_visible()
    file.write_text("tea\nrice\n")
    button(page, "Try again").click()
    wait_until(lambda: page.evaluate("localStorage.outbox") == "[]")
    assert home.items() == ["rice"]


def test_alarms_are_added_changed_skipped_switched_and_missed(home, phone):
    page = phone(home.link())
    go_to(page, "Alarms")
    button(page, "Add").click()
    page.get_by_label("Time").fill("06:30")
    page.get_by_label("Repeat").select_option("Weekly")
    page.get_by_role("checkbox", name="Friday").uncheck()
    check_layout_and_names(page)
    enter(page, "Name (optional)", "school")
    row = page.get_by_role("button", name=re.compile("School"))
    expect(row).to_contain_text("Mon, Tue, Wed, Thu")

    row.click()
    button(page, "Skip Tue, Mar 2").click()
    expect(row).to_contain_text("Skips Tue, Mar 2")
    row.click()
    page.get_by_label("Time").fill("06:50")
    button(page, "Save").click()
    expect(row).to_contain_text(re.compile("6:50.*Skips Tue, Mar 2"))
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).not_to_be_checked()
    wait_until(lambda: "turned off" in home.ask("what alarms do I have"))
    page.get_by_role("switch").click()
    wait_until(lambda: "turned off" not in home.ask("what alarms do I have"))

    button(page, "Add").click()
    page.get_by_role("radio", name="Reminder").check()
    page.get_by_label("Date (optional)").fill("2027-03-01")
    enter(page, "What to remind you of", "call the vet")
    expect(page.get_by_role("alert")).to_contain_text("That time has already passed.")
    page.get_by_label("Time").fill("15:00")
    button(page, "Save").click()
    expect(page.get_by_role("region", name="Reminders")).to_contain_text("Call the vet")
    home.clock.advance(5 * 3600)
    expect(page.get_by_role("region", name="Missed")).to_contain_text("Call the vet")

    row.click()
    button(page, "Delete").click()
    expect(row).to_have_count(0)
    button(page, "Undo").click()
    expect(row).to_contain_text("6:50")


def test_activity_tells_what_happened_and_learns_a_wording(home_with, phone):
    home = home_with("history: true\nactions: {OpenGate: {say: It is open.}}")
    page = phone(home.link())
    go_to(page, "Activity")
    expect(page.get_by_text("No requests yet")).to_be_visible()
    home.play(scene(0.5, "Jarvis.", 0.6, "What time is it?", 1.5))
    latest = page.get_by_role("main").get_by_role("listitem").first
    expect(latest).to_contain_text(re.compile("Done.*Jarvis.*time is it.*Tell the time.*12:00"))
    button(page, "Nobody called it").click()
    expect(page.get_by_role("status")).to_contain_text("will learn from this recording")

    home.ask("let the geese out")
    expect(latest).to_contain_text(re.compile("Not done.*These words fit nothing"))
    check_layout_and_names(page)
    button(page, "Teach this wording").click()
    enter(page, "It means", "flibber the wotsit")
    expect(page.get_by_role("alert")).to_contain_text("does not understand")
    enter(page, "It means", "open the garden gate")
    expect(page.get_by_role("status")).to_contain_text("now knows this wording")
    assert home.ask("let the geese out").endswith("are you sure?")
    expect(latest).to_contain_text(re.compile("Asked.*only done after a yes"))


def test_settings_apply_at_once_and_keep_the_file(home_with, phone, monkeypatch):
    monkeypatch.setattr(settings, "list_devices", lambda: [Device("USB", "input", 1, 16_000, "ALSA")])
    home = home_with("wake:\n  phrases: [{text: jarvis, sensitivity: 0.4}]  # as Ann likes it")
    page = phone(home.link())
    go_to(page, "Settings")
    expect(page.get_by_text("-42 dB")).to_be_visible()
    expect(page.get_by_role("combobox", name="Microphone").get_by_role("option")).to_have_text(
        ["The system’s default", "USB"]
    )
    check_layout_and_names(page)
    button(page, "Play a sample").click()
    wait_until(lambda: "Hello. This is how I sound." in home.sink().played)

    enter(page, "Add a wake phrase", "!!!")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was changed")
    enter(page, "Add a wake phrase", "hey computer")
    expect(page.get_by_text("Saved and in use.")).to_be_visible()
    assert "sensitivity: 0.4" in (written := home.file.read_text())
    assert "# Our home" in written and "# as Ann likes it" in written
    home.play(scene(0.5, "Hey computer.", 0.8))
    expect(page.get_by_text("Heard it")).to_be_visible()


def test_the_page_speaks_the_homes_language_and_works_by_keyboard(home_with, phone):
    home = home_with("language: {reply: de}")
    (home.lists / "shopping.txt").write_text("Brot\nKäse\n")
    page = phone(home.link(), color_scheme="dark", locale="fr-FR")
    expect(page.get_by_role("heading", level=1)).to_have_text("Heute")
    assert page.evaluate("document.documentElement.lang") == "de"
    assert page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgb(17, 21, 23)"
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Listen")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Tab", "Tab", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("checkbox", name="Käse")).to_be_focused()
    wait_until(lambda: page.evaluate("localStorage.outbox") == "[]")
    assert home.items() == ["Käse"]
