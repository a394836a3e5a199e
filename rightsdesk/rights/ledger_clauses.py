"""A ledger's `clauses` cell, one clause a line: `4.2 (Holdback) For 60 days after ...`."""

import re
from collections.abc import Iterable

from rightsdesk.rights.grant import Clause

_NUMBER = r"(?:[A-Z]{1,2}[-.]?)?\d{1,3}(?:\.\d{1,3})*[A-Za-z]?(?:\.?\((?:[a-z]{1,4}|\d{1,2}|[A-Z])\))*"
_KIND = r"(?i:clause|section|article|paragraph|para\.?|cl\.|\u00a7) ?"
_ANNEX = r"(?i:schedule|exhibit|annex|appendix|rider|amendment) (?:[A-Z]|\d{1,2})(?:\.\d{1,2})*"
_REF = re.compile(
    rf"(?:\[(?P<exact>[^\]]{{0,60}})\](?= \()|(?:{_KIND})?(?P<number>{_NUMBER})|(?P<annex>{_ANNEX}))[.:)]?\s+"
)
_HEADING = re.compile(r"\((?![a-z]\)|[ivx]+\))((?:[^()]|\([^()]*\)){0,120})\)[.:]?\s+(?=\S)")
_KEYED = re.compile(r"CLAUSE ?: ?(?:HOLDBACK|CARVE-?OUT|DEFINITION) (?:(\S+) )?GRANT [AB] ", re.IGNORECASE)
_TAIL = re.compile(r"CLAUSE: HOLDBACK (?:\S+ )?GRANT A (\d+)d")
_LIMB = re.compile(r"\(?(?:[a-z]|[ivx]+)\)\s")
_LINE_BREAK = re.compile(r"\r\n?|\n")
_SENTENCE_END = (".", '."', ".\u201d", ".)")


def keyed_tail(length: str, ref: str) -> Clause:
    """The clause that stands for `holdback_days`. `length` is such as "60d"."""
    return Clause(ref, " ".join(filter(None, ("CLAUSE: HOLDBACK", "".join(ref.split()), "GRANT A", length))))


def tail_days(clause: Clause) -> str:
    """The `holdback_days` that would give this clause, or ""."""
    match = _TAIL.fullmatch(clause.text)
    return match[1] if match and int(match[1]) and clause == keyed_tail(f"{int(match[1])}d", clause.ref) else ""


def parse_clauses(cell: str) -> tuple[Clause, ...]:
    """A wrapped line, a limb such as "(a)" and a line that begins with a tab all carry on the clause before."""
    clauses: list[Clause] = []
    for line in _LINE_BREAK.split(cell):
        if line.startswith("\t") and clauses:
            more = line[1:]
        elif more := line.strip():
            clause = _clause(more)
            if more.startswith("[] (") or not (clauses and _carries_on(clauses[-1], clause)):
                clauses.append(clause._replace(text=clause.text + line[len(line.rstrip()) :]))
                continue
        else:
            continue
        clauses[-1] = clauses[-1]._replace(text=f"{clauses[-1].text}\n{more}")
    return tuple(clause._replace(text=clause.text.rstrip()) for clause in clauses)


def clauses_cell(clauses: Iterable[Clause]) -> str:
    """The cell that reads back as these clauses. One that the usual form would garble gets its number in brackets."""
    lines = []
    before = None
    for clause in clauses:
        first, *more = _LINE_BREAK.split(clause.text.strip())
        heading = " ".join(clause.heading.split())
        usual = " ".join(filter(None, (clause.ref, heading and f"({heading})", first)))
        wanted = Clause(clause.ref, first.rstrip(), heading)
        forms = [form for form in (first, usual) if _clause(form.rstrip()) == wanted]
        if before and _carries_on(before, wanted):
            forms = []
        lines += [forms[0] if forms else f"[{clause.ref}] ({heading}) {first}", *(f"\t{line}" for line in more)]
        before = clause
    return "\n".join(lines)


def _clause(line: str) -> Clause:
    if keyed := _KEYED.match(line):
        return Clause(keyed[1] or "", line)
    ref = ""
    if match := _REF.match(line):
        rest = line[match.end() :]
        # "60 days after ..." and "Schedule A lists ..." begin with no clause number.
        if not (rest[0].islower() and (match["annex"] or match[0].strip().isdigit())):
            ref, line = match["exact"] or match["number"] or match["annex"] or "", rest
    heading = _HEADING.match(line)
    return Clause(ref, line[heading.end() :], heading[1].strip()) if heading else Clause(ref, line)


def _carries_on(before: Clause, clause: Clause) -> bool:
    if clause.ref or clause.heading or _KEYED.match(clause.text) or _KEYED.match(before.text):
        return False
    return bool(
        _LIMB.match(clause.text) or clause.text[:1].islower() or not before.text.rstrip().endswith(_SENTENCE_END)
    )
