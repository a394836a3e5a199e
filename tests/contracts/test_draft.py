from datetime import date

import pytest

from rightsdesk.rights.days import OPEN_END
from tests.contracts.files import OPENING, paragraph, table, word

GRANT = "Licensor grants to Licensee {}."


@pytest.fixture
def drafted(read):
    return lambda *clauses: read(OPENING + "\n\n".join(f"{n}. {c}" for n, c in enumerate(clauses, 1))).draft_grant


@pytest.mark.parametrize(
    ("opening", "grant"),
    [
        (OPENING, "It is agreed."),
        (
            'Made between Brook Media GmbH, of Bonn ("Brook"), and Alder Films Ltd ("Studio").',
            "Studio hereby grants Brook a licence to exhibit it.",
        ),
        (
            'BETWEEN:\n(1) Alder Films Ltd of 1 High Street (the "Owner"); and\n(2) Brook Media GmbH (the "Channel").',
            "The Channel is hereby granted by the Owner a licence to exhibit it.",
        ),
        (
            'Between Alder Films Ltd, organised and existing in Wales, hereinafter called "Alder", '
            'and Brook Media GmbH, hereinafter called "Brook".',
            "Alder grants Brook the right to broadcast it.",
        ),
        ("Licensor: Alder Films Ltd\nLicensee: Brook Media GmbH\n", "It is agreed."),
    ],
)
def test_the_parties(read, opening, grant):
    draft = read(f"{opening}\n\n1. {grant}").contract.draft
    assert (draft.licensor.value, draft.licensee.value) == ("Alder Films Ltd", "Brook Media GmbH")


def test_parties_with_no_roles_and_no_grant_stay_blank(read):
    draft = read(
        'Between Alder Films Ltd ("Alder") and Brook Media GmbH ("Brook").\n\n1. They will meet.'
    ).contract.draft
    assert (draft.licensor, draft.licensee) == (None, None)


@pytest.mark.parametrize(
    ("clause", "territory"),
    [
        ('"Territory" means Germany, Austria and Switzerland.', "Germany, Austria, Switzerland"),
        ('"Territory" shall mean the world, excluding the US and Canada.', "Worldwide excluding United States, Canada"),
        ('"Territory" means the world, including without limitation France and Spain.', "Worldwide"),
        ('"Territory" means Bosnia and Herzegovina.', "Bosnia and Herzegovina"),
        ("Territory: Japan", "Japan"),
        ("Territory: the Peoples Republic of China", "China"),
        ('"Licensed Territory": Japan.', "Japan"),
        ("The territory of this licence shall be worldwide.", "Worldwide"),
        ("Licensor licenses the Film to Licensee in Canada.", "Canada"),
        ("Territory: the United States, its territories and possessions", "US and its territories and possessions"),
        ("Territory. The Territory is Italy.", "Italy"),
        ("Territory: \u2610 Worldwide \u2612 Other: Mexico", "Mexico"),
        (GRANT.format('the right to exhibit the Film in Canada (the "Territory")'), "Canada"),
        (GRANT.format("a worldwide licence to exhibit the Film"), "Worldwide"),
        (GRANT.format("the right to exhibit the Film throughout France and Belgium for two years"), "France, Belgium"),
        ('"Territory" means France and the countries in Schedule 2.', ""),
        ('"Territory" means the world, except for embargoed countries.', ""),
        ('"Territory" means France and Ruritania.', ""),
        ('"Territory" means [***].', ""),
        ('"Territory" means southern Spain.', ""),
        ('"Territory" means France. "Territory" means Spain.', ""),
        ("Territory: \u2610 Worldwide \u2610 France", ""),
        (GRANT.format("the right to exhibit the Film outside of the United States"), ""),
        (GRANT.format('the right to exhibit the Film everywhere except in Japan (the "Territory")'), ""),
        (GRANT.format("the right to exhibit the Film in France, Ruritania and Narnia"), ""),
        (GRANT.format("the right to exhibit the Film, made in Spain, in the Territory"), ""),
        (GRANT.format("the right to exhibit the Film, which was shot in Spain"), ""),
    ],
)
def test_the_territory(drafted, clause, territory):
    assert drafted(clause).territory == territory


@pytest.mark.parametrize(
    ("clause", "platform", "languages"),
    [
        (GRANT.format("the right to exhibit the Film by means of SVOD and AVOD in French"), "SVOD, AVOD", "French"),
        (GRANT.format("the exclusive Pay TV rights to exhibit the Film in all languages"), "Pay TV", "All languages"),
        (GRANT.format("the right to exploit the Film in all media"), "All media", ""),
        (
            '"Licensed Rights" means Free TV and Catch-up. "Licensed Language" means German.',
            "Free TV, Catch-up",
            "German",
        ),
        ("Languages: French (dubbed), Dutch (subtitled)", "", "French (dubbed), Dutch (subtitled)"),
        (GRANT.format("the right to exhibit the Film via SVOD and by carrier pigeon"), "", ""),
        (GRANT.format("the right to exhibit the Film by any means other than holograms"), "", ""),
    ],
)
def test_platforms_and_languages(drafted, clause, platform, languages):
    grant = drafted(clause)
    assert (grant.platform, grant.languages) == (platform, languages)


START, END = date(2027, 3, 1), date(2029, 2, 28)


@pytest.mark.parametrize(
    ("clause", "start", "end"),
    [
        ("The Licence Period begins on 1 March 2027 and ends on 28 February 2029.", START, END),
        ("Licence Period: 1 March 2027 \u2013 28 February 2029", START, END),
        ("Start Date: March 1, 2027\nEnd Date: February 28, 2029", START, END),
        ("Start Date: March 1, 2027\nLicence Period: 24 months", START, END),
        ("Term: \u2610 Perpetual\n\u2612 2 years\nBeginning: March 1, 2027\nRuns: 4", START, END),
        ('"Term" means two (2) years from the 1st day of March, 2027.', START, END),
        (
            'It is made on March 1, 2027 (the "Effective Date"). This Agreement shall commence on '
            "the Effective Date and, unless ended sooner, shall continue for a period of twenty-four months.",
            START,
            END,
        ),
        ("The Term starts on 1 March 2027 and continues in perpetuity.", START, OPEN_END),
        (GRANT.format("the right to exhibit the Film in perpetuity"), None, OPEN_END),
        (
            "The Term starts on 1 March 2027 and ends on 28 February 2029. The Renewal Term shall "
            "commence on 1 March 2029.",
            START,
            END,
        ),
        (
            "This Agreement commences on 1 January 2026 and expires on 1 May 2030. The Licence "
            "Period runs from 1 March 2027 to 28 February 2029.",
            START,
            END,
        ),
        ("The Term begins on 1 March 2027 and ends on the later of 28 February 2029 and the last run.", START, None),
        ("The Term begins on 1 March 2027 and continues for [***] years.", START, None),
        ("The Term begins on 1 March 2027 and continues for two (3) years.", START, None),
        ("The Term begins on 1 March 2027 and continues for two years from first delivery.", START, None),
        ("The Term begins on 1 March 2027 and continues until ended by 30 days' notice.", START, None),
        ("The Term begins on 1 March 2027 or on delivery, whichever is later.", None, None),
        ("The Term begins on 01/03/2027 and ends on 02/04/2029.", None, None),
        ("The Term begins on 1 March 2029 and ends on 1 March 2027.", None, None),
        (
            "This Agreement commences on 1 January 2026 and expires on 1 May 2030. The Licence "
            "Period begins on delivery and lasts for two years.",
            None,
            None,
        ),
        ("Licence Period: 1 March 2027 to 28 February 2029\nLicence Period: 1 May 2027 to 30 April 2028", None, None),
    ],
)
def test_the_window(drafted, clause, start, end):
    grant = drafted(clause)
    assert (grant.start, grant.end) == (start, end)


def test_a_window_that_hangs_on_an_event_keeps_the_event_and_the_length(read):
    window = read(
        "1. The Licence Period begins on the first broadcast and continues for 18 months."
    ).contract.draft.window
    assert (window.start, window.start_event.value, window.length) == (None, "the first broadcast", (18, "months"))


@pytest.mark.parametrize(
    ("clauses", "exclusive"),
    [
        ([GRANT.format("the sole and exclusive right to exhibit the Film")], True),
        ([GRANT.format("a non- exclusive licence to exhibit the Film")], False),
        ([GRANT.format("the right to exhibit the Film"), "The rights granted to Licensee are exclusive."], True),
        (
            [
                GRANT.format("a non-exclusive licence to use its logos"),
                GRANT.format("the exclusive right to exhibit the Film and its trailers"),
            ],
            True,
        ),
        ([GRANT.format("the right to exhibit the Film"), "The courts of Paris have exclusive jurisdiction."], None),
        (
            [
                GRANT.format(
                    "the exclusive right to exhibit the Film by SVOD and the non-exclusive right to do so by AVOD"
                )
            ],
            None,
        ),
        ([GRANT.format("a co-exclusive licence to exhibit the Film")], None),
        (["Exclusivity: Non-exclusive", GRANT.format("the exclusive right to exhibit the Film")], None),
        (["Licensee grants to Licensor an exclusive licence to use the dubs."], None),
    ],
)
def test_exclusivity(drafted, clauses, exclusive):
    assert drafted(*clauses).exclusive is exclusive


@pytest.mark.parametrize(
    ("text", "signed"),
    [
        ("This Agreement is made on 4 June 2026.", date(2026, 6, 4)),
        ('This Agreement is made as of 4 June 2026 (the "Effective Date").', None),
        ("WHEREAS the parties signed a letter dated 4 June 2026.", None),
        (OPENING + "IN WITNESS of which\nDate: 4 June 2026\nDate: 9 June 2026", date(2026, 6, 9)),
    ],
)
def test_the_signing_date(read, text, signed):
    assert read(text).draft_grant.signed == signed


def test_a_word_cover_table_gives_the_draft(read):
    rows = [("Title", "Low Tide"), ("Territory", "Benelux"), ("Media", "AVOD / FAST"), ("Exclusivity", "Exclusive")]
    grant = read(
        word(table(*rows, ("Term", "1 March 2027 to 28 February 2029")), paragraph("It is agreed."))
    ).draft_grant
    assert grant.fields == ("", "Benelux", "AVOD, FAST", "")
    assert (grant.title, grant.start, grant.end, grant.exclusive) == ("Low Tide", START, END, True)
