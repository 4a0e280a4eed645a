"""Lists in the forms that notes apps save."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wakeful.daemon.skills.lists.list_file import ListFile, one_line

PLAIN = {
    "boxes": "☐ tea\n☑ rice\n☒ salt\n⬜\ufe0f jam\n✅ figs\n✔\ufe0f oats\n",
    "tabs and a title": "Shopping\n\n\t◦\ttea\n\t✓\trice\n\t◦\tjam\n",
    "brackets": "[ ] tea\n[X] rice\n[]jam\n[-] salt\n",
    "ticks behind": "tea\nrice ✓\njam\n",
    "todo.txt": "tea\nx 2027-03-01 rice\njam\n",
    "tight bullets": "-tea\n•jam\n",
    "headings": "Market\n======\nDrinks:\ntea\n---\njam\n",
    "rules": "---\ntea\n---\njam\n",
    "line separators": "tea\u2028jam",
    "a note under an item": "- tea\n    the green one\n- jam\n",
    "prose": "The shop shuts at six,\nso go early.\n\n1. tea\n2. jam\n",
}
MARKDOWN = {
    "front matter": "---\r\ntitle: Market\r\ntags:\r\n  - food\r\n---\r\n- [ ] tea\r\n- [/] jam\r\n",
    "markup": "- **tea**\n- ~~rice~~\n- [jam](https://shop.example/jam)\n![a map](map.png)\n",
    "wiki links": "- [[Drinks/Tea|tea]] %%ask Ines%%\n* [[jam]]\n",
    "blocks": "> from Ines\n\n- tea\n- jam\n\n```\nls\n```\n<!--\n- rice\n-->\n\n| a | b |\n|---|---|\n| 1 | 2 |\n",
}
FORMS = [(text, False) for text in PLAIN.values()] + [(text, True) for text in MARKDOWN.values()]


@pytest.mark.parametrize(("text", "is_markdown"), FORMS, ids=[*PLAIN, *MARKDOWN])
def test_only_the_open_items_are_read_and_edited(text, is_markdown):
    content = ListFile(text, is_markdown, "shopping")
    assert (content.items(), content.text) == (["tea", "jam"], text)
    assert content.add("nuts") and content.items() == ["tea", "jam", "nuts"]
    content.remove(content.entries()[2:])
    assert content.text.rstrip() == text.rstrip()
    content.remove(content.entries())
    assert ListFile(content.text, is_markdown, "shopping").items() == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("☐ tea\n☑ rice\n", "☐ tea\n☐ jam\n☑ rice\n"),
        ("✓ rice", "✓ rice\n☐ jam\n"),
        ("1. tea\n   - green\n\n# Done\n- [x] rice\n", "1. tea\n   - green\n2. jam\n\n# Done\n- [x] rice\n"),
    ],
)
def test_a_new_item_joins_the_others_in_their_style(before, after):
    (content := ListFile(before)).add("jam")
    assert content.text == after


def test_a_cleared_list_keeps_its_place_among_the_notes():
    content = ListFile("- tea\n\nThe shop shuts at six.\n")
    content.remove(content.entries())
    content.add("jam")
    assert content.text == "- [ ] jam\n\nThe shop shuts at six.\n"


@pytest.mark.parametrize("is_markdown", [False, True])
def test_tasks_that_are_sentences_are_no_notes(is_markdown):
    tasks = ["Ask Ines about the van.", "Pay the gas bill today!"]
    assert ListFile("\n".join(tasks), is_markdown).items() == tasks


def test_a_list_on_one_line_is_several_items():
    content = ListFile("tea, 1,5 kg rice; jam\n")
    content.remove(content.entries()[:1])
    assert content.text == "1,5 kg rice\njam\n"
    assert ListFile("nails, 30 mm\n").items() == ["nails, 30 mm"]


def test_an_item_that_would_be_lost_in_a_comment_is_refused():
    content = ListFile("<!-- never closed\n", is_markdown=True)
    assert (content.add("jam"), content.text) == (False, "<!-- never closed\n")


AWKWARD = [
    "# 1",
    "- x",
    "[x] y",
    "2. z",
    "---",
    "a\nb",
    "☑ x",
    "x ✓",
    "a, b, c",
    "*x*",
    "to do:",
    "Go.",
    "[[x]]",
    "<b>",
]


@given(st.lists(st.text(min_size=1) | st.sampled_from(AWKWARD), max_size=4), st.booleans())
def test_any_item_is_read_back_as_it_was_added(items, is_markdown):
    content, items = ListFile("", is_markdown), [item for item in items if one_line(item)]
    for item in items:
        content.add(item)
    assert ListFile(content.text, is_markdown).items() == [*map(one_line, items)]
