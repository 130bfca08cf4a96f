"""One class of two, with the confidence in it: a score in another form."""

from __future__ import annotations

from ..names import Problem, listed
from .labels import Labels
from .roles import CONFIDENCE, LABEL, PREDICTED, PROBABILITIES, SCORE
from .scores import Scores
from .task import Model


class Confidences(Scores):
    about = "one class of two, with its confidence"
    example = "--label species --predicted guess --confidence sure --positive cat"
    roles = (LABEL, PREDICTED, CONFIDENCE)

    def read(self) -> list[Model]:
        guesses, confidences = self.request.all(PREDICTED), self.request.all(CONFIDENCE)
        if len(guesses) != len(confidences):
            raise Problem(f"Give one {self.spell(CONFIDENCE)} for each {self.spell(PREDICTED)}.")
        labels = self.labels()
        truth = self.truth(labels)
        self.spare_from_search(list(dict.fromkeys(guesses + confidences)))
        pairs = dict.fromkeys(zip(guesses, confidences))
        shares_a_guess = len(set(guesses)) < len(pairs)
        models = {" with ".join(pair) if shares_a_guess else pair[0]: pair for pair in pairs}
        return [Model(name, truth, self.rows.add(f"score of {name}", self.score(labels, *pair)))
                for name, pair in models.items()]

    def score(self, labels: Labels, guess: str, confidence: str) -> str:
        sure = self.columns.numbers(confidence, "confidence")
        if outside := self.columns.distinct(sure, 3, f"NOT {sure} BETWEEN 0 AND 1"):
            raise Problem(f"A confidence is from 0 to 1, but {confidence!r} holds "
                          f"{listed(outside)}.")
        guesses = Labels(self.columns, guess)
        positives = guesses.meaning(labels.positive or "1")
        others = [value for value in guesses.values if value not in positives]
        strange = [value for value in others if not labels.meaning(value)]
        if strange and len(labels.values) > 1:
            raise Problem(f"{guess!r} holds {listed(strange)}, but the labels are "
                          f"{listed(labels.values)}. Spell the classes alike.")
        if others and len(guesses.meaning(others[0], others)) < len(others):
            raise Problem(
                f"{guess!r} holds {listed(guesses.values)}, but a confidence gives a score only "
                f"where there are two classes. Leave {self.spell(CONFIDENCE)} out, or give "
                f"{self.spell(PROBABILITIES)}.")
        if self.columns.distinct(sure, 1, f"{sure} < 0.5"):
            self.doubts.append(
                f"Some of {confidence!r} is under 0.5, so it may be the positive class's score "
                f"on every row, which needs {self.spell(SCORE)} and no {self.spell(PREDICTED)}.")
        return (f"CASE {guesses.as_bit(guess, positives, others)} WHEN 1 THEN {sure} "
                f"WHEN 0 THEN 1 - {sure} END")
