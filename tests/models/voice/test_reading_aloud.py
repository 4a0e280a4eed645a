"""What a voice is given for a reply's markup, money, units, dates and signs."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.actions.replies import action_reply
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.voice.choices import DEFAULT_VOICES
from wakeful.models.voice.markup import without_markup
from wakeful.models.voice.written_out import written_out


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("__Careful__: the pan is *very* hot 🔥", "Careful: the pan is very hot"),
        ("# Soup\n1. Chop `leeks`\n2. [Simmer](https://example.com/a)", "Soup.\n1. Chop leeks.\n2. Simmer"),
        ("You need:\n- [x] rice\n- ~~salt~~ miso", "You need:\nrice.\nsalt miso"),
        ("| Day | Rain |\n|---|---|\n| Monday | none |", "Day, Rain.\nMonday, none"),
        ("Fish &amp; <b>chips</b><br>Pie", "Fish & chips.\nPie"),
        ("Welcome 👩🏽‍🚀 home 🇳🇿", "Welcome home"),
        ("See https://www.example.com/menu?day=2.", "See example.com."),
        ("It was **cut sho", "It was cut sho"),
        ("\x1b[32mopen\x1b[0m • warm", "open, warm"),
        ("2*3*4 is 24", "2 × 3 × 4 is 24"),
    ],
)
def test_markup_is_not_read_out(text, read):
    assert without_markup(text) == read


@pytest.mark.parametrize("text", ["17.", "C# and living_room", "3 < 4, and #1 is > 0", "-5 degrees", "<unknown>"])
def test_what_only_looks_like_markup_stays(text):
    assert without_markup(text) == text


def test_an_actions_lists_are_read_before_its_lines_are_joined():
    filler = Filler({"output": "## Today\n- Dentist\n- Choir\n"}, Path())
    assert action_reply("{output}", filler) == "Today. Dentist. Choir"


@pytest.mark.parametrize(
    ("language", "text", "read"),
    [
        ("en", "$12.05, £1.01, €0.80", "12 dollars and 5 cents, 1 pound and 1 penny, 80 cents"),
        ("en", "$2.5 billion, $40k, 30 CHF", "2.5 billion dollars, 40 thousand dollars, 30 Swiss francs"),
        ("en", "-$7, $-7, $1,200", "minus 7 dollars, minus 7 dollars, 1200 dollars"),
        ("en", "$0.06/km", "6 cents per kilometer"),
        ("en", "1 kW, 7.4 kW, 80km/h", "1 kilowatt, 7.4 kilowatts, 80 kilometers per hour"),
        ("en", "-12.5 °C, 9 µg/m³", "minus 12.5 degrees Celsius, 9 micrograms per cubic meter"),
        ("en", "2h 10m, 10-15 cm", "2 hours 10 minutes, 10 to 15 centimeters"),
        ("en", "2031-11-22", "November twenty-second, twenty thirty-one"),
        ("en", "2031-11-22T07:05:00", "November twenty-second, twenty thirty-one, seven oh five"),
        ("en", "on 3 Feb 1998 at 6:30 pm", "on the third of February, nineteen ninety-eight at six thirty P-M"),
        ("de", "1 kWh kostet 1,20 €", "eine Kilowattstunde kostet ein Euro 20"),
        ("de", "2.500 W und 2.5 kW", "2500 Watt und 2,5 Kilowatt"),
        ("de", "am 22.11.2031", "am zweiundzwanzigsten November 2031"),
        ("fr", "−8 °C, 2 300,40 €", "moins 8 degrés Celsius, 2300 euros 40"),
        ("fr", "le 2031-11-01", "le 1er novembre 2031"),
        ("es", "-8 grados y 30 km/h", "menos 8 grados y 30 kilómetros por hora"),
        ("pl", "-3 km i 7 km", "minus 3 kilometry i 7 kilometrów"),
        ("ru", "-8 и 21 км/ч", "минус 8 и 21 километр в час"),
        ("ru", "2031-11-22", "двадцать второе ноября две тысячи тридцать первого года"),
    ],
)
def test_amounts_and_dates_are_read_as_a_person_would(language, text, read):
    assert written_out(text, language) == read


@pytest.mark.parametrize(
    "text", ["the 1980s", "seat 14A", "at 6 A.M.", "4 in all", "4G", "MiG-29", "020-7946", "2031-14-40", "4/5/2031"]
)
def test_what_only_looks_like_an_amount_or_could_be_two_dates_stays(text):
    assert written_out(text, "en") == text


@pytest.mark.parametrize("language", ["de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv", "tr", "uk"])
def test_a_minus_sign_is_heard(language):
    signed, plain = ("".join(espeak_sentences(written_out(text, language), language)) for text in ("-7", "7"))
    assert len(signed.split()) > len(plain.split())


@given(
    st.lists(st.sampled_from([*"0123456789.,:/-− $€*_#[<\n", "km", "h", "°C", "May ", "2031", "٣", "²"])).map("".join),
    st.sampled_from([*DEFAULT_VOICES, "zu", "xx"]),
)
def test_no_mixture_of_digits_and_signs_loses_the_words_around_it(text, language):
    assert written_out(without_markup(f"before {text} after"), language).startswith("before")
