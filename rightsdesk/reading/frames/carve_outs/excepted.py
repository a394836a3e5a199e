"""The cells that a statement excepts."""

from rightsdesk.reading.frames.cells import ITS_OWN
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Row, Values, values_in
from rightsdesk.reading.words.tokens import Tokens, at, find
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, Labels

_OTHER = Labels((EVERY,), (OWN,))
_GENERAL = (OWN, EVERY, "All media", "Worldwide", _OTHER)


def cut_values(statement: Statement) -> Values:
    """Words such as "all rights" and "the Territory" add nothing to them."""
    if not statement.has("label"):
        return Values([], [], [])
    values = values_in(_excepted_side(statement), listed=True, timed=False)
    if _limits_exclusivity(statement):
        return Values(values.exceptions or _everything_else(values.rows), [], [])
    values.rows = [row for row in values.rows if not _is_abroad(row)]
    for row in values.rows:
        row.labels = {axis: kept for axis, labels in row.labels.items() if (kept := _specific(labels))}
    values.rows = [row for row in values.rows if row.labels]
    return values


def _is_abroad(row: Row) -> bool:
    """As in "AVOD in every country outside the Territory", which was never granted."""
    named = row.labels.get(Axis.TERRITORY, ITS_OWN).include
    return _OTHER in named and all(item in (_OTHER, EVERY) for item in named)


def _limits_exclusivity(statement: Statement) -> bool:
    """As in "exclusivity is limited to SVOD", which excepts everything else."""
    limits = statement.has("only", "except") and not statement.has("negation", "exclude", "non_exclusive")
    return statement.has("exclusivity") and limits


def _everything_else(rows: list[Row]) -> list[Row]:
    return [
        Row({axis: Labels(labels.exclude) if labels.exclude else Labels((EVERY,), labels.include)})
        for row in rows
        for axis, labels in row.labels.items()
        if labels != ITS_OWN
    ]


def _specific(labels: Labels) -> Labels | None:
    include = tuple(item for item in labels.include if item not in _GENERAL)
    if labels.exclude and include != labels.include:
        return None if OWN in labels.exclude else labels
    return Labels(include, labels.exclude) if include else None


def _excepted_side(statement: Statement) -> Tokens:
    """In "the Television rights exclude Pay TV", only one side of the verb is excepted."""
    tokens, verb = statement.tokens, statement.find("exclude", "negation", "reserve")
    if verb is None:
        return tokens
    on_both_sides = _axes(tokens[:verb]) & _axes(tokens[verb:])
    exception = find(tokens, "except", start=verb)
    dropped = range(verb, len(tokens) if exception is None else exception) if _is_passive(tokens, verb) else range(verb)
    return [
        token.retagged() if index in dropped and token.label and token.label.axis in on_both_sides else token
        for index, token in enumerate(tokens)
    ]


def _axes(tokens: Tokens) -> set[Axis]:
    return {token.label.axis for token in tokens if token.label}


def _is_passive(tokens: Tokens, verb: int) -> bool:
    """As in "is excluded from", "falls outside" and "forms no part of"."""
    before, after = at(tokens, verb - 1), at(tokens, verb + 1)
    is_beside_be = before.is_("be") or after.is_("be")
    return tokens[verb].text.endswith(("ed", "out", "outside")) or is_beside_be or after.text == "part of"
