"""What an email address, a phone number, a sum of money and a person's name look like."""

import re

EMAIL = r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"
PHONE = "|".join(
    (
        r"\+\d(?:[ ().-]{0,2}\d){7,14}",
        r"(?<![\w.-])(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}\b",
        r"(?<![\w.-])0\d{2,4} \d{3,4} ?\d{3,4}\b",
    )
)

_CODE = "(?:USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|CNY|INR|BRL|MXN|SEK|NOK|DKK|PLN|ZAR|KRW|SGD|HKD|AED|TRY|CZK|HUF|ILS)"
_FIGURE = r"\d{1,15}(?:[,.'\u2019]\d{1,3}|\s\d{3}\b){0,6}(?:\s?(?i:k|mm?|bn|thousand|million|billion)\b)?"
_NUMBER = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion)"
)
_CURRENCY = r"(?i:(?:(?:US|U\.S\.|United States|Canadian|Australian|Swiss)\s)?(?:dollar|euro|pound|franc|yen|peso)s?)\b"
MONEY = "|".join(
    (
        rf"(?:\b{_CODE}\s?\$?|(?:\b[A-Z]{{1,2}})?[$€£¥₹])\s?{_FIGURE}",
        rf"(?<![\w.-]){_FIGURE}\s?(?:{_CODE}\b|[€£]|{_CURRENCY})",
        rf"\b(?i:{_NUMBER}(?:[\s,-]{{1,3}}(?:and\s)?{_NUMBER}){{0,15}})\s{_CURRENCY}",
    )
)

_CAPITALISED = r"[^\W\d_a-z][^\W\d_]*(?:['\u2019-][^\W\d_]+)*\.?"
_PARTICLE = r"(?:de|da|del|der|di|van|von|bin|al|la|le) "
NAME = re.compile(rf"{_CAPITALISED}(?: (?:{_PARTICLE}){{0,2}}{_CAPITALISED}){{0,4}}")
