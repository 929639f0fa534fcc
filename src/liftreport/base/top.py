"""Shares and the size of a list, as people write them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any


def read_share(value: Any) -> Fraction:
    """From text such as 20% or 0.2. Raises ValueError."""
    found = re.fullmatch(r"(\d{1,9}\.?\d{0,24}|\.\d{1,24})(e-\d\d?)?\s*(%?)", text := str(value).strip())
    if isinstance(value, Fraction):
        share = value
    elif found:
        share = Fraction(found[1] + (found[2] or "")) / (100 if found[3] else 1)
    else:
        raise ValueError(f'"{text[:40]}" is not a share. Write 20% or 0.2.')
    if share > 1:
        raise ValueError(f"{text} is over 100%. Write a share as 20% or 0.2.")
    return share


def read_score(value: Any) -> float:
    """From a number, or text such as 0.05 or 5%. Raises ValueError."""
    found = re.fullmatch(r"([-+]?(?:\d{1,24}\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?)\s*(%?)", text := str(value).strip())
    if not found:
        raise ValueError(f'"{text[:40]}" is not a score. Write a number such as 0.4 or 620, with a decimal point.')
    return float(Fraction(found[1]) / (100 if found[2] else 1))


@dataclass(frozen=True)
class Top:
    """The size of the list: a share of the rows, a number of them, or a score. With two, the share counts."""

    share: Fraction | None = None
    rows: int | None = None
    best: bool = False
    """Whether the list is the one that returns most. `share` then stands in where no depth pays."""
    is_default: bool = False
    """Nobody asked for this size, so the best list takes its place if it is over the budget."""
    score: float | None = None
    """The list is every row at or past this score of the lead model. Only the rows can tell its depth."""

    def __str__(self) -> str:
        """The history stores gains under this text, so it must not change."""
        if self.score is not None:
            return f"score {self.score!r}".removesuffix(".0")
        return f"{self.rows} rows" if self.rows else f"{float((self.share or 0) * 100):.10g}%"

    def depth(self, population: float) -> Fraction:
        return self.share or min(Fraction(self.rows or 0) / Fraction(population), Fraction(1))


USUAL_DEPTH = Fraction(1, 5)


def read_top(value: Any) -> Top:
    """From text such as 20%, 5000 rows, score 0.4 or best. Raises ValueError."""
    if isinstance(value, Top):
        return value
    text = str(value).strip()
    if text.lower() == "best":
        return Top(USUAL_DEPTH, best=True)
    if found := re.fullmatch(r"score\b\s*(.*)", text, re.I):
        return Top(score=read_score(found[1]))
    if found := re.fullmatch(r"(\d{1,12}|[1-9]\d{0,2}(?:[,_ ]\d{3}){1,3})\s*rows?", text):
        top = Top(rows=int(re.sub(r"\D", "", found[1])))
    elif text.isdigit() and int(text):
        share = f"{text}%" if int(text) <= 100 else "20%"
        rows = "1 row" if text == "1" else f"{text} rows"
        raise ValueError(f'{text} could be a share or a number of rows. Write "{share}" or "{rows}".')
    else:
        top = Top(share=read_share(value))
    if not (top.share or top.rows):
        raise ValueError("the list cannot be empty. Write 20% or 5000 rows.")
    return top
