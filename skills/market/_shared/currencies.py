"""The signs and words for currencies, and the codes that each can stand for."""

from __future__ import annotations

import re

from typed_text import fold

_CODES = """AED ARS AUD BDT BHD BRL CAD CHF CLP CNY COP CZK DKK DZD EGP EUR GBP HKD HUF IDR ILS INR IQD IRR JOD JPY KES
KRW KWD LBP LKR LYD MAD MOP MXN MYR NGN NOK NZD OMR PHP PKR PLN QAR RON RUB SAR SDG SEK SGD SYP THB TND TRY TWD UAH USD
VND YER ZAR"""
_SPELLINGS = {
    "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP": "$ دولار",
    "CNY JPY": "¥",
    "SAR QAR OMR YER IRR": "ريال ریال",
    "AED MAD": "درهم",
    "KWD BHD JOD IQD DZD TND LYD": "دينار",
    "EGP SDG GBP": "جنيه",
    "SEK NOK DKK": "kr",
    "USD": "us$ 美元",
    "CAD": "c$ ca$",
    "AUD": "a$ au$",
    "SGD": "s$",
    "HKD": "hk$ 港元 港币",
    "TWD": "nt$",
    "BRL": "r$",
    "EUR": "€ يورو 欧元",
    "GBP": "£ 英镑",
    "CNY": "rmb cn¥ 元 人民币",
    "JPY": "jp¥ 円 日元",
    "SAR": "ر.س \u20c1",
    "AED": "د.إ dhs",
    "QAR": "ر.ق",
    "OMR": "ر.ع",
    "KWD": "د.ك",
    "BHD": "د.ب",
    "JOD": "د.أ",
    "EGP": "ج.م e£",
    "INR": "₹",
    "KRW": "₩",
    "RUB": "₽",
    "TRY": "₺",
    "ILS": "₪",
    "PLN": "zł",
}
CURRENCIES = {
    **{code.lower(): code for code in _CODES.split()},
    **{spelling: codes for codes, spellings in _SPELLINGS.items() for spelling in spellings.split()},
}


def shared_currency(first: str, second: str) -> str:
    """Empty if no currency fits both."""
    return " ".join(code for code in first.split() if code in second.split())


def currency_in_header(header: str) -> str:
    """As in "Amount (EUR)"."""
    return next((CURRENCIES[word] for word in re.findall(r"\((.+?)\)", fold(header)) if word in CURRENCIES), "")


def currency_name(codes: str) -> str:
    return _SPELLINGS[codes].split()[0] if " " in codes and codes in _SPELLINGS else codes
