import pytest
from helpers import COTTAGE, EXAMPLES, ROOT, one_line_error
from hypothesis import given
from hypothesis import strategies as st

from wakeful.config import Config, load_config
from wakeful.daemon.actions.checks import check_actions, slots_by_intent
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import ConfigError
from wakeful.models.intents.sentences.files import load_intents
from wakeful.yaml_file import YamlFile

BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{f'*{old}, ' * 9}]\n" for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


def test_the_commented_config_states_the_defaults():
    stated = load_config(ROOT / "config.yaml").model_dump()
    assert [phrase["text"] for phrase in stated["wake"].pop("phrases")] == ["jarvis"]
    assert stated == Config().model_dump(exclude={"wake": {"phrases"}})


def test_a_config_of_format_1_opens_whole():
    config = load_config(ROOT / "tests/formats/config-version-1.yaml")
    registry = ModelRegistry(config)
    check_actions(config, slots_by_intent(registry.libraries))
    assert [(phrase.text, phrase.sensitivity, bool(phrase.trained)) for phrase in registry.phrases] == [
        ("alexa", 0.4, True),
        ("hey Niamh", 0.6, False),
        ("hey wakeful", 0.4, True),
    ]
    assert config.actions["OpenGate"].http.body == {"gate": "{gate}", "fully": True}
    assert (config.fallback.timeout_s, config.hooks.wake.run, config.language.reply) == (20, ["true"], "fr")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_load_as_windows_saves_them(write, encoding):
    def saved(text):
        return text.replace("\n", "\r\n").encode(encoding)

    write(
        saved(
            "intents:\n  On:\n    data:\n      - sentences: [off, 'wake me at {at}']\n"
            "lists:\n  at: {values: [12:30, no, 007, Zoë]}\n"
        ),
        "words.yaml",
    )
    config = load_config(
        write(saved("intents: [words.yaml]\nactions:\n  On:\n    run: [lamp, on, off, 12:30, 1.10, 0755, true]\n"))
    )
    assert config.actions["On"].run == ["lamp", "on", "off", "12:30", "1.10", "0755", "true"]
    assert [value.value_out for value in load_intents(config.intents).slot_lists["at"].values] == [
        "12:30",
        "no",
        "007",
        "Zoë",
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("wake:\n  sensitivty: 0.4", "line 2: wake.sensitivty: unknown key. Did you mean 'sensitivity'"),
        ("\n\nwake: {sensitivity: 7}", "line 3: wake.sensitivity: this should be less than or equal to 1"),
        (
            "wake:\n  phrases:\n    - a\n    - {text: b, sonds: c}",
            "line 4: wake.phrases[1].sonds: unknown key. Did you mean 'sounds'",
        ),
        ("audio: {volume: 1}\naudio: {channel: 1}", "line 2: audio is given twice"),
        ("audio:\n\tvolume: 1", "line 2"),
        ("version: 2\nnew: key", "line 1: version: this Wakeful reads version 1"),
        ("speech: {model: huge}", "speech.model: 'huge' is no size and no folder"),
        ("actions:\n  A:\n    run: echo hello", "line 3: actions.A.run: this should be a list"),
        ("actions: {A: {http: {url: 'http://{host}/x'}}}", "no {slot}"),
        ("- wake", "the top level"),
        (b"wake: {phrases: [Zo\xeb]}", "UTF-8"),
        (BOMB, "aliases expanded"),
        ("a: &a [*a]", "aliases expanded"),
        ("a: " + "[" * 45 + "]" * 45, "40 levels"),
        ("a: " + "[" * 100_000, "line 1"),
        ("#" * 2_000_001, "larger than 2 MB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_config_error_names_its_place(write, content, expected):
    path = write(content)
    with pytest.raises(ConfigError) as caught:
        load_config(path)
    assert str(path) in str(caught.value)
    assert expected in str(caught.value)


@pytest.mark.parametrize(
    ("sentence", "rest", "expected"),
    [
        ("turn (on", "", "line 5: intents.A.data[0].sentences[0]: cannot read"),
        ("turn {lihgt}", "lists: {light: {values: [a]}}", "no list 'lihgt'. Did you mean 'light'"),
        ("<go>", "", "no expansion rule 'go'"),
        ("<go>", "expansion_rules: {go: 'a <go>'}", "contains itself"),
        (
            "<r0>",
            "expansion_rules: {" + ", ".join(f"r{n}: '{f'<r{n + 1}> ' * 9}'" for n in range(9)) + ", r9: x}",
            "parts",
        ),
        ("{n}", "lists: {n: {range: {from: 1, to: 1000000000}}}", "at most 20,000"),
        ("{n}", "lists: {n: {valeus: [a]}}", "Did you mean 'values'"),
        ("{n}", "lists: {n: {values: [{in: a, sounds: '123'}]}}", "line 6: lists.n.values[0]"),
    ],
    ids=lambda value: value[:24],
)
def test_an_intents_error_is_found_at_load(write, sentence, rest, expected):
    with pytest.raises(ConfigError) as caught:
        load_intents([write(f"intents:\n  A:\n    data:\n      - sentences:\n          - '{sentence}'\n{rest}")])
    assert expected in str(caught.value)


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ("{SwichOn: {say: a}}", "Did you mean 'SwitchOn'"),
        ("{SwitchOn: {say: '{devise}'}}", "Did you mean 'device'"),
        ("{SwitchOn: {say: '{env:TOKEN}'}}", "secret may not be spoken"),
        ("{AddErrand: {run: [sh, -c, 'echo {errand}']}}", "run as code"),
        ("{AddErrand: {run: [env, python3, -c, 'print({errand})']}}", "run as code"),
        ("{AddErrand: {run: ['{errand}']}}", "run as code"),
        ("{AddErrand: {call: {name: nonesuch}}}", "no installed package"),
    ],
)
def test_an_action_error_is_found_at_load(write, registry, actions, expected):
    with pytest.raises(ConfigError, match=expected):
        check_actions(
            load_config(write(f"intents: [{COTTAGE}]\nactions: {actions}")), slots_by_intent(registry.libraries)
        )


def test_the_default_config_is_read_and_never_skipped(tmp_path):
    (tmp_path / "wakeful").mkdir()
    (tmp_path / "wakeful/config.yaml").write_text("langauge: {reply: de}")
    assert "Did you mean 'language'" in one_line_error("understand", "stop", env={"XDG_CONFIG_HOME": str(tmp_path)})
    assert "No such file" in one_line_error("understand", "stop", "--config", EXAMPLES / "none.yaml")


@given(
    st.lists(
        st.sampled_from(
            [
                "wake",
                "audio",
                "phrases",
                "actions",
                "run",
                "version",
                ": ",
                "\n",
                "  ",
                "- ",
                "[",
                "]",
                "{",
                "}",
                "1",
                "&a ",
                "*a",
                "<<",
                "!!int ",
                "? ",
                "~",
            ]
        )
    )
)
def test_any_text_loads_or_is_refused_in_one_line(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "drawn.yaml"
    path.write_text("".join(pieces))
    try:
        assert load_config(path).version == 1
    except ConfigError as error:
        assert "\n" not in str(error)


def test_only_decimals_are_numbers_and_merged_keys_give_way(write):
    text = "a: &a {x: 1, y: 2}\nb: {<<: *a, y: [0x1F, 0o7, 1E3, .inf, 1_0, 2020-01-01, -007, 1.5e3]}"
    assert YamlFile(write(text)).content["b"] == {
        "x": 1,
        "y": ["0x1F", "0o7", "1E3", ".inf", "1_0", "2020-01-01", -7, 1500],
    }
