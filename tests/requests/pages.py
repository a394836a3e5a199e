"""A clean request, and what must survive any way of typing it."""

CLEAN = """\
Title And Request
----------------------------------------------------------------
Clearance request       : R-7
Title                   : The Long Quay
Review date             : 2026-08-25
This request is         : a second look
Escalation horizon      : 60 days from the review date

Grant A Deal Summary
----------------------------------------------------------------
Grant reference    : G-1
Licensee           : Cinéma Nord
Territory          : Mexico, Bosnia and Herzegovina
Platform           : EST
Languages          : Italian, English
Licence window     : 2026-10-08 to 2027-10-03
Exclusivity        : EXCLUSIVE
Exclusivity clause : A-3.1
Signed             : 2025-05-23
Licence fee        : USD 330,000

Grant B Deal Summary
----------------------------------------------------------------
Grant reference    : G-2
Licensee           : Ironbark
Territory          : Mexico
Platform           : EST
Languages          : English
Licence window     : 2027-10-18 to 2029-05-15
Exclusivity        : NON_EXCLUSIVE
Exclusivity clause : B-3.1
Signed             : 2026-03-04
Licence fee        : -- NOT SUPPLIED

Clause Extracts
----------------------------------------------------------------
Grant A, clause A-4.2(b) (Holdback)
  CLAUSE: HOLDBACK A-4.2(b) GRANT A 60d

Grant B, clause B-9 (Payment)
  The fee is payable in two equal instalments, the first
  on signature.

Rights Notes
----------------------------------------------------------------
Raised after the autumn market.
"""
ANSWER = ["CONFLICT_HOLDBACK", "HOLDBACK", 46, "A-4.2(b)", "YES"]
SUMMARIES = CLEAN[: CLEAN.index("Clause Extracts")]


def with_clauses(text):
    return f"{SUMMARIES}Clause Extracts\n-----\n{text}\n"


def clauses_of(request):
    grants = (("A", request.a), ("B", request.b))
    return [(side, c.ref, c.heading, " ".join(c.text.split())) for side, grant in grants for c in grant.clauses]
