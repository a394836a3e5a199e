import tomllib

import pytest

from rightsdesk.desk.overrides import rewritten, write
from rightsdesk.rights.errors import InputError

ADRIA = {"certain": ["HR", "SI"], "disputed": ["AL"]}
KIOSK = '[platform]\nKIOSK = ["Kiosk"]  # ours\n'
BY_HAND = {
    "inline": '[territory_groups]\n# Agreed with legal\n"Adria" = { certain = ["HR"] }\nAlps = { certain = ["AT"] }\n',
    "sections": '# Agreed with legal\n[territory_groups.Adria]\ncertain = ["HR"]\nspellings = ["Adriatic"]\n',
    "dotted": '# Agreed with legal\n[territory_groups]\nAdria.certain = ["HR"]\nAlps.certain = ["AT"]\n',
    "scattered": '# Agreed with legal\n[territory_groups.Adria]\ncertain = ["HR"]\n[language]\nxx = ["Xish"]\n'
    '[territory_groups.Alps]\ncertain = ["AT"]\n',
    "no such table": "# Agreed with legal\n",
}


@pytest.mark.parametrize("layout", BY_HAND)
@pytest.mark.parametrize("rows", [{"Adria": ADRIA}, {'The "new" one.é': ADRIA}, {"Adria": None}])
def test_only_the_row_changes(tmp_path, layout, rows):
    path = tmp_path / "vocabulary.toml"
    path.write_text(BY_HAND[layout] + KIOSK)
    before = tomllib.loads(path.read_text())
    text = rewritten(path, "territory_groups", rows).decode()
    after = tomllib.loads(text)
    wanted = {name: row for name, row in (before.pop("territory_groups", {}) | rows).items() if row}
    assert after.pop("territory_groups", {}) == wanted
    assert after == before
    assert "# Agreed with legal" in text and KIOSK in text


def test_a_file_from_notepad_keeps_its_line_ends(tmp_path):
    path = tmp_path / "policy.toml"
    path.write_bytes(b"\xef\xbb\xbf# Ours\r\nhouse_groups = false # for now")
    data = rewritten(path, "", {"escalation_horizon_days": 90})
    assert data.startswith(b"# Ours\r\nhouse_groups = false # for now\r\n")
    assert tomllib.loads(data.decode()) == {"house_groups": False, "escalation_horizon_days": 90}


def test_a_damaged_file_is_not_overwritten(tmp_path):
    path = tmp_path / "policy.toml"
    path.write_text("house_groups = ")
    with pytest.raises(InputError, match="in the file itself"):
        rewritten(path, "", {"house_groups": False})


def test_a_link_to_a_shared_file_stays_a_link(tmp_path):
    shared, own = tmp_path / "shared.toml", tmp_path / "policy.toml"
    shared.write_text("")
    own.symlink_to(shared)
    write(own, b"house_groups = false\n")
    assert own.is_symlink() and shared.read_text() == "house_groups = false\n"
