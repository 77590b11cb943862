import json

import pytest

from chouine import Position
from chouine.text.decoding import decode_text
from chouine.text.loose_json import load_json
from tests.input.samples import ENDGAME, refusal

FRENCH = ENDGAME | {"trump": "cœur", "names": ["Hélène", "Œdipe d’Ivoy"]}
TEXT = json.dumps(FRENCH, ensure_ascii=False, indent=2)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_every_way_of_saving_gives_the_same_position(encoding, newline):
    position = Position.parse(TEXT.replace("\n", newline).encode(encoding))
    assert position == Position.parse(FRENCH)
    assert position.names == ("Hélène", "Œdipe d’Ivoy")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ["main : R♠ D♠ 10♥ A♦ 7♣", "1. Rp 7t\n2. é", '{"a": 1}', '{"op":"version","x_a":"R♠ D♠"}']
)
def test_short_texts_are_decoded(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace('"7C"', '"7C",')[:-1] + ",}",
        TEXT[:-1] + ', "comment": "' + ",] " * 3_000 + '",}',
        "// a note\n" + TEXT.replace('"points"', '/* so far */ "points"'),
        f"```json\r\n{TEXT}\r\n```\r\n",
        repr(FRENCH),
        TEXT.replace('"trump"', "“trump”").replace("’", "\\u2019"),
        TEXT.replace("  ", "\u00a0"),
        TEXT.replace("30", '"30"').replace("36", "36.0"),
        ("\ufeff" + TEXT + "\x1a").encode(),
    ],
    ids=[
        "trailing commas",
        "long",
        "comments",
        "fence",
        "single quotes",
        "curly quotes",
        "hard spaces",
        "numbers",
        "marks",
    ],
)
def test_every_way_of_typing_gives_the_same_position(text):
    assert Position.parse(text) == Position.parse(FRENCH)


def test_what_looks_like_syntax_in_a_name_is_left_alone():
    assert load_json('{"names": ["a,]", "// “b” ’"],}') == {"names": ["a,]", "// “b” ’"]}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_syntax_error_gives_its_line_even_after_a_forgiven_one(newline):
    error = refusal(newline.join(["{", '"hands": [[], [],],', '"trump": "H"', '"leader": 0', "}"]))
    assert error.code == "syntax"
    assert "line 4" in error.message


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\xff\xfe", "empty"),
        (TEXT[:-9], "syntax"),
        (TEXT + TEXT, "syntax"),
        ('{"points": [NaN, 0]}', "syntax"),
        ('{"points": [1e999, 0],}', "syntax"),
        ('{"trump": "H", "trump": "S"}', "duplicate_key"),
        ('{"rules": {"quinte": 50, "quinte": 100},}', "duplicate_key"),
        ("[" * 100_000, "too_large"),
        ("[" * 30 + "]" * 30, "too_large"),
        ("[" * 30 + "1," + "]" * 30, "too_large"),
        (" " * 2**20 + "{}", "too_large"),
        ("9" * 5000, "out_of_range"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xd8\xd8\0", "encoding"),
        ("[]", "wrong_type"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_refusals(source, code):
    assert refusal(source).code == code
