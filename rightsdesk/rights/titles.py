"""Which rows are one title, and which titles only look alike."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from itertools import pairwise

from rightsdesk.rights.errors import InputError
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.ledger import Ledger, title_key
from rightsdesk.rights.ledger_cells import reject

_ARTICLES = {"the", "a", "an"}
_NUMBERS = {
    word: str(number)
    for words in ("i ii iii iv v vi vii viii ix x", "one two three four five six seven eight nine ten")
    for number, word in enumerate(words.split(), 1)
}
_YEAR = re.compile(r"\((?:19|20)\d\d\)\s*$")
_TYPO_LENGTHS = range(7, 80)  # shorter names differ by one letter all the time: Heat, Heart


def link_titles(ledger: Ledger) -> Ledger:
    """Gives every row its key, so that a row without a title id meets the rows that have its name and an id."""
    key_of = cache(title_key)
    printed = {(row.grant.title, row.title_id) for row in ledger.rows}
    printed |= {(bad.title, bad.title_id) for bad in ledger.rejected}
    padded = _with_zeros_restored(printed)

    def id_key(title: str, title_id: str) -> str:
        return key_of("", padded.get((title, title_id), title_id))

    ids: dict[str, set[str]] = defaultdict(set)
    for title, title_id in printed:
        if title and title_id:
            ids[key_of(title)].add(id_key(title, title_id))

    def keys(title: str, title_id: str) -> set[str]:
        return {id_key(title, title_id)} if title_id else ids.get(key_of(title), {key_of(title)})

    linked = {name: found.copy().pop() if len(found := keys(*name)) == 1 else "" for name in printed}
    rejected = [bad._replace(title_key=linked[bad.title, bad.title_id]) for bad in ledger.rejected]
    rows = []
    for row in ledger.rows:
        key = linked[row.grant.title, row.title_id]
        if key or row.status == "void":
            rows.append(row if key == row.title_key else row._replace(title_key=key or key_of(row.grant.title)))
        else:
            reason = f'Several title ids have the name "{row.grant.title}", and this row has none. Fill it in.'
            rejected.append(reject(row, "title_id", reason)._replace(title_key=""))
    owned = frozenset(key for old in ledger.owned for key in ids.get(old, {old}))
    return replace(ledger, rows=tuple(rows), rejected=tuple(rejected), owned=owned)


def _with_zeros_restored(printed: set[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """A spreadsheet turns the id 007 into 7. Under one name, they are one title."""
    padded = {
        (title_key(title), title_id.lstrip("0")): title_id
        for title, title_id in sorted(name for name in printed if name[1].startswith("0") and name[1].isdigit())
    }
    numbered = [name for name in printed if name[1].isdigit()] if padded else []
    return {name: padded.get((title_key(name[0]), name[1].lstrip("0")), name[1]) for name in numbered}


def find_title(ledger: Ledger, wanted: str) -> str:
    """The key of the title with this name or id."""
    key = title_key(wanted)
    if key in ledger.titles:
        return key
    by_id = title_key("", wanted)
    named = ledger.title_keys.get(key, [])
    if len(named) > 1:
        ids = ", ".join(sorted({row.title_id for row in ledger.rows if row.title_key in named}))
        raise InputError(f'Several titles are called "{wanted}". Give one of their ids instead: {ids}.')
    if named or by_id in ledger.titles:
        return named[0] if named else by_id
    names = {title_key(name): name for name in ledger.titles.values()}
    close = get_close_matches(key, names, 3, 0.7) + [name for name in names if len(key) > 2 and key in name]
    hint = " or ".join(f'"{names[name]}"' for name in list(dict.fromkeys(close))[:3])
    raise InputError(f'The catalogue has no title "{wanted}".' + (f" Did you mean {hint}?" if hint else ""))


def close_titles(names: Iterable[str]) -> list[tuple[str, str]]:
    """Names that differ only by punctuation, accents, an article, a year or one slip. Sequels don't count."""
    by_numbers: dict[tuple[str, ...], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in {title_key(name): name for name in names}.values():
        words = [_NUMBERS.get(word, word) for word in label_key(_YEAR.sub("", name)).split() if word not in _ARTICLES]
        by_numbers[tuple(re.findall(r"\d+", " ".join(words)))]["".join(words) or name].append(name)
    pairs: set[tuple[str, str]] = set()
    for spellings in by_numbers.values():
        for alike in (*spellings.values(), *_one_slip_apart(spellings)):
            pairs.update(pairwise(sorted(alike)))
    return sorted(pairs)


def _one_slip_apart(spellings: dict[str, list[str]]) -> Iterator[list[str]]:
    """Two spellings are a slip apart when taking at most one letter out of each makes them equal."""
    first_seen: dict[str, str] = {}
    for spelling in spellings if len(spellings) > 1 else ():
        if len(spelling) in _TYPO_LENGTHS:
            for at in range(len(spelling) + 1):
                other = first_seen.setdefault(spelling[:at] + spelling[at + 1 :], spelling)
                if other != spelling:
                    yield [spellings[other][0], spellings[spelling][0]]
