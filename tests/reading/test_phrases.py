import tomllib
from pathlib import Path

import pytest

from rightsdesk.desk.desk import open_desk
from rightsdesk.rights.errors import InputError
from tests.reading.notation import clauses_of, say_reading

CASES = tomllib.loads((Path(__file__).parent / "phrases.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", CASES)
def test_phrases_are_read_as_stated(desk, kind):
    read = {text: say_reading(desk.reader.read(clauses_of(text))) for text in CASES[kind]}
    assert read == CASES[kind]


def test_a_user_can_teach_a_phrase(home):
    clauses = clauses_of("Licensor shall mothball the Picture for 60 days after the Term.")
    assert say_reading(open_desk().reader.read(clauses)).endswith("unread")
    home.mkdir()
    (home / "words.toml").write_text('restrain = ["mothball~"]')
    assert say_reading(open_desk().reader.read(clauses)) == "holdback [end, end+60 days]"


def test_a_word_list_that_does_not_exist_is_named(home):
    home.mkdir()
    (home / "words.toml").write_text('restraints = ["mothball~"]')
    with pytest.raises(InputError, match=r"words\.toml: restraints"):
        open_desk()
