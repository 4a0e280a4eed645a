import re
import runpy
import subprocess
from dataclasses import fields

import pytest
from helpers import ROOT

from wakeful import Assistant, Intent
from wakeful.config import Config, load_config
from wakeful.daemon.skills.catalog import enabled_skills
from wakeful.events import Event

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("containers/**/*.md")]


def without_code(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", without_code(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def yaml_blocks(page):
    return re.findall(r"^```yaml\n(.*?)^```", page.read_text(), re.S | re.M)


def test_the_generated_reference_is_current():
    pages = runpy.run_path(str(ROOT / "scripts/make_reference.py"))["pages"]()
    assert [path.name for path, text in pages.items() if path.read_text() != text] == [], "Run `make reference`."


def test_every_link_leads_somewhere_and_every_page_is_linked():
    broken, linked = [], set()
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", without_code(page)):
            name, _, anchor = link.partition("#")
            linked.add(target := (page.parent / name).resolve() if name else page)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
    assert set(ROOT.resolve().glob("docs/**/*.md")) - linked == set()


def test_every_page_that_the_source_names_exists():
    folders = [ROOT / name for name in ("wakeful", "daemon", "models", "train", "benchmarks", "examples", "scripts")]
    search = ["grep", "-rhoIE", r"(^|[ `(\"])docs/[a-z/-]+\.md", *folders, ROOT / "config.yaml", ROOT / "Containerfile"]
    named = set(re.findall(r"docs/\S+", subprocess.check_output(search, text=True)))
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_event_and_field_is_in_the_reference():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/reference/events.md").read_text()))
    kinds = [kind for kind in Event.__subclasses__() if kind.__module__ == Event.__module__]
    assert {name for kind in kinds for name in (kind.event, *(one.name for one in fields(kind)))} - named == set()


@pytest.mark.parametrize(
    "page", [page for page in ROOT.glob("docs/guides/*.md") if yaml_blocks(page)], ids=lambda page: page.name
)
def test_the_guides_configs_fit_the_schema(page, write):
    for block in yaml_blocks(page):
        config = load_config(write(block))
        assert enabled_skills(config) and config.model_dump() != Config().model_dump()


def test_the_tutorials_sentence_is_understood(write):
    sentences, config = yaml_blocks(ROOT / "docs/tutorial.md")
    write(sentences, "mine.yaml")
    assistant = Assistant.from_config(write(config))
    asked, refused = re.findall(r'wakeful (?:ask|understand) "(.* meal .*)"', (ROOT / "docs/tutorial.md").read_text())
    intents = [one for text in (asked, refused) for one in assistant.stream().read(text) if isinstance(one, Intent)]
    assert [(one.intent, one.intent and one.slots) for one in intents] == [("FeedPet", {"pet": "cat"}), (None, None)]
