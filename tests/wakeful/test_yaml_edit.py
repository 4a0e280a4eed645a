import codecs
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wakeful.errors import ConfigError
from wakeful.yaml_edit import edited
from wakeful.yaml_file import YamlFile

SAMPLE = """\
# Our kitchen ☕
wake:
    phrases:   # who we call
    -   jarvis     # Ann's
    # - alexa
    -   {text: 'hey Siobhan', sensitivity: 0.60}

    sensitivity:    0.5\t# tuned
audio: {volume: 1.0, url: http://host:80/x?y=1}
chat:
    prompt: |
        Be brief.

# The end
"""


def edit(text, content):
    return edited(YamlFile(Path("config.yaml"), text.encode()), content).raw.decode()


@pytest.mark.parametrize(
    ("before", "content", "after"),
    [
        ("", {"a": {"b": 1}}, "a:\n  b: 1\n"),
        ("# only a comment", {"a": "on"}, '# only a comment\na: "on"'),
        ("---\n# new\n", {"a": 1}, "---\n# new\na: 1\n"),
        ("a:   1   # é☕ why\nb: 'x'\n", {"a": 2.5, "b": "x"}, "a:   2.5   # é☕ why\nb: 'x'\n"),
        (
            "a:\n    b: 1  # c\n\n# d\ne: 2",
            {"a": {"b": 1, "f": [1]}, "e": 2},
            "a:\n    b: 1  # c\n    f: [1]\n\n# d\ne: 2",
        ),
        ("a: {}  # c\nb:\n", {"a": {"x": 1}, "b": True}, "a:  # c\n  x: 1\nb: true\n"),
        ("a: {b: 1, c: '2'}\n", {"a": {"c": "2", "d": "x, y"}}, "a: {c: '2', d: \"x, y\"}\n"),
        ("a:\n- x # one\n- y # two\n", {"a": ["y", "z"]}, "a:\n- y # one\n- z # two\n"),
        ("a:\n- x\n- y # two\n", {"a": ["y"]}, "a:\n- y # two\n"),
        ("a:\n  b: 1\n  # why\n  c: 2\nd: 1\n", {"a": False, "d": 1}, "a: false\n  # why\nd: 1\n"),
        ("a: |\n  x\n\n# c\nb: 1\n", {"a": "y", "b": 1}, "a: y\n\n# c\nb: 1\n"),
        ("a: &x 1\nb: *x\n", {"a": 2, "b": 1}, "a: &x 2\nb: 1\n"),
        ("a: &x {k: 1}\nb:\n  <<: *x\n", {"a": {"k": 1}, "b": {"k": 2}}, "a: &x {k: 1}\nb:\n  <<: *x\n  k: 2\n"),
    ],
)
def test_only_the_changed_values_are_rewritten(before, content, after):
    assert edit(before, content) == after


@pytest.mark.parametrize(
    ("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_encoding_and_the_line_ends_are_kept(mark, encoding, line_end):
    def saved(text):
        return mark + text.replace("\n", line_end).encode(encoding)

    file = YamlFile(Path("config.yaml"), saved(SAMPLE))
    content = file.content | {"wake": file.content["wake"] | {"sensitivity": 0.7, "models": []}}
    expected = SAMPLE.replace("0.5\t# tuned\n", "0.7\t# tuned\n    models: []\n")
    assert edited(file, content).raw == saved(expected)


def test_an_anchor_that_is_still_in_use_is_not_removed():
    with pytest.raises(ConfigError, match="Edit it by hand"):
        edit("a: &x 1\nb: *x\n", {"b": 1})


NAMES = st.sampled_from(["wake", "phrases", "audio", "volume", "chat", "prompt", "text", "on", "a: b", "007"])
SCALARS = st.text(max_size=8) | st.booleans() | st.integers(-99, 99) | st.floats(allow_nan=False, allow_infinity=False)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3))


@settings(max_examples=150)
@given(st.dictionaries(NAMES, VALUES, max_size=3))
def test_any_content_reads_back_and_no_comment_is_lost(content):
    changed = edit(SAMPLE, content)
    assert YamlFile(Path("config.yaml"), changed.encode()).content == content
    assert all(line[line.index("#") :] in changed for line in SAMPLE.splitlines() if "#" in line)
