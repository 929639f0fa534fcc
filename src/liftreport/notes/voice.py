"""Sentences in the report's language and the user's own nouns."""

from functools import cache
from string import Formatter
from typing import Any

from liftreport.base.column_names import capital, plain_name
from liftreport.notes.amounts import AmountNumbers, amount_noun
from liftreport.notes.catalogue import NOUNS, Messages, built_in_for
from liftreport.notes.finding import Apart, Finding
from liftreport.notes.numbers import Numbers, as_odds, is_over_all
from liftreport.results.campaign import ContactList
from liftreport.results.ranking import Evaluation, SegmentValue
from liftreport.results.whole import Results

NOTHING = "–"
"""Stands for a figure that is undefined."""


@cache
def _parse(message: str) -> list[tuple[str, str | None, str]]:
    """Runs of text, each followed by a fact's name and format."""
    return [(text, name, form or "") for text, name, form, _ in Formatter().parse(message)]


class Speaker:
    """Fills in messages. It needs no report."""

    def __init__(self, messages: Messages, numbers: Numbers, words: dict[str, str], class_: str | None = None) -> None:
        """With `class_`, the positives are named as those of that one of several classes."""
        self.messages, self.numbers = messages, numbers
        nouns = {name: words.get(name) or str(messages[f"word.{name}"]) for name in NOUNS}
        if class_:
            nouns["positives"] = self._fill(str(messages["word.of_class"]), nouns | {"name": class_})
        self.nouns = nouns | {name.capitalize(): capital(noun) for name, noun in nouns.items()}

    def __call__(self, key: str, **facts: Any) -> str:
        return " ".join(filter(None, self.parts(key, **facts)))

    def parts(self, key: str, **facts: Any) -> tuple[str, str]:
        """The message's **lead**, if it has one, and the rest. The fact `n` chooses the plural form."""
        message = self.messages[key]
        if isinstance(message, dict):
            form = self.numbers.locale.plural_form(self._shown(facts.get("n", 0)))
            message = message.get(form, message["other"])
        # Split before filling in, so that no user text is taken for markup.
        lead, _, rest = message[2:].partition("**") if message.startswith("**") else ("", "", message)
        return self._fill(lead, facts), self._fill(rest.strip(), facts)

    def _shown(self, count: float) -> float:
        return round(count, self.numbers.count_decimals or None) if abs(count) < 1e15 else 0

    def _fill(self, message: str, facts: dict[str, Any]) -> str:
        pieces = []
        for text, name, form in _parse(message):
            pieces.append(text)
            if name is not None:
                pieces.append(self.format(facts[name] if name in facts else self.nouns[name], form))
        return "".join(pieces)

    def pieces(self, key: str) -> list[tuple[str, str | None, str]]:
        """A message without plural forms, as runs of text, each followed by a fact's name and format."""
        message = self.messages[key]
        text = message["other"] if isinstance(message, dict) else message
        return _parse(text.replace("**", ""))

    def format(self, value: Any, form: str) -> str:
        if value is None:
            return NOTHING
        if isinstance(value, SegmentValue):
            return self.segment(value)
        if isinstance(value, Finding):  # a phrase within a sentence
            return self(f"note.{value.message}", **value.facts)
        if form == "share_of":  # "67% of spend"
            over = is_over_all(value.value if isinstance(value, Apart) else value)
            return self("share_of.over" if over else "share_of", share=self.format(value, "portion"))
        if isinstance(value, Apart):
            return self._apart(value, form)
        if form in NOUNS:  # a count with its noun
            return self("count", n=value, noun=self.nouns[form])
        if form == "quotes":
            return self.numbers.names([self("quoted", text=item) for item in value])
        if form == "names":
            value = [self.format(item, "") for item in value]
        return getattr(self.numbers, form)(value) if form else str(value)

    def _apart(self, share: Apart, form: str) -> str:
        numbers = self.numbers
        usual = {"percent": 0, "fine": 1, "rate": numbers.rate_decimals}
        if not is_over_all(share.value):
            usual["portion"] = 0
        write = numbers.rate if form == "rate" else numbers.percent
        if form in usual:
            for decimals in range(usual[form], usual[form] + 3):
                if (text := write(share.value, decimals)) != write(share.other, decimals):
                    return text
        return self.format(share.value, form)

    def odds(self, share: float, *, roughly: bool = False) -> str:
        """As in "1 in 4"."""
        some, of = as_odds(share, roughly=roughly)
        return self("odds", some=some, of=of)

    def segment(self, segment: SegmentValue) -> str:
        if segment.kind == "band":
            low, high = segment.band
            return self(
                "band." + ("first" if low is None else "last" if high is None else "middle"), low=low, high=high
            )
        return segment.value if segment.kind == "value" else self(f"segment.{segment.kind}")


class Voice(Speaker):
    """That of one report."""

    def __init__(self, results: Results) -> None:
        setup = results.setup
        messages = built_in_for(setup.locale, setup.vocabularies) | setup.messages
        currency, words = results.campaign.currency if results.campaign else setup.currency, setup.words
        if results.lead.of_amounts:
            numbers: Numbers = AmountNumbers(setup.locale, results.lead, currency, setup.amount_currency)
            with_capital = str(messages["word.positives"]).istitle()  # as German writes its nouns
            words = words | {"positives": amount_noun(setup.columns["outcome"], words, with_capital=with_capital) or ""}
        else:
            numbers = Numbers(setup.locale, results.lead, currency)
        super().__init__(messages, numbers, words, setup.class_)
        self.lead = results.lead
        self.aim = setup.aim or "more"
        """Which way pages count the outcomes that contact causes."""
        self._segment_names = {item.segment.column: item.segment.name for item in results.evaluations if item.segment}

    def column(self, column: str) -> str:
        """What a sentence calls a column of the data."""
        return self._segment_names.get(column) or plain_name(column)


def nominal_depth(asked: float, actual: float) -> float:
    """The depth to print: the one asked for, unless whole rows make it clearly another."""
    return asked if abs(actual - asked) < min(0.005, 0.05 * asked) else actual


def top_depth(item: Evaluation) -> float:
    """The figures are those of the measured list, however a very small audience rounds it."""
    top = item.top
    return (
        top.asked
        if nominal_depth(top.asked, top.depth) == top.asked
        else nominal_depth(top.asked, top.rows / item.rows)
    )


def plan_depth(plan: ContactList) -> float:
    return nominal_depth(float(plan.asked), plan.depth)
