"""What a report can be asked. The command line, `evaluate` and the form are made from these."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto


class Takes(Enum):
    ONE = auto()
    ONE_FOR_EACH_MODEL = auto()  # --score a --score b
    SEVERAL = auto()  # --by a b
    SEVERAL_FOR_EACH_MODEL = auto()  # --probabilities a0 a1 --probabilities b0 b1


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    takes: Takes = Takes.ONE
    metavar: str = "COLUMN"
    as_spelled: bool = False  # its cells are names even where they look like numbers, as 250.10
    spares_truth: bool = False  # it has something to report even on rows that have no truth yet

    @property
    def names_columns(self) -> bool:
        return self.metavar == "COLUMN"


BY = Option("by", "columns whose values, or ranges of numbers or dates, are the segments",
            Takes.SEVERAL)
BY_CODE = Option("by_code", "columns in which each number is a segment, such as a shop's id",
                 Takes.SEVERAL, as_spelled=True)
WEIGHT = Option("weight", "sampling weights: how many cases each row stands for")
CLUSTER = Option("cluster", "what dependent rows share, such as a user, a question or a day")
WHERE = Option("where", "measure only the rows that meet this condition in SQL", metavar="SQL")
TIME = Option("time", "dates or times: adds the metrics by period, and what has moved in the last",
              spares_truth=True)
EVERY = Option("every", "day, week or month; by default, the one that gives 5 to 60 periods",
               metavar="UNIT")
REFERENCE = Option("reference", "earlier rows with the same columns: adds the change in the main "
                   "metric, and which columns have moved", metavar="SOURCE", spares_truth=True)

FOR_EVERY_TASK = (BY, BY_CODE, WEIGHT, CLUSTER, WHERE)
