"""What one report is asked for: the options that were given, and the task that they choose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .names import Misuse, Problem, folded, listed, look_up
from .options import FOR_EVERY_TASK, Option, Takes
from .sections import PARTS
from .tasks import TASKS, Task

TASK_OPTIONS = tuple(dict.fromkeys(
    option for task in TASKS for option in task.roles + task.settings))
COMMON_OPTIONS = FOR_EVERY_TASK + tuple(option for part in PARTS for option in part.options)
NO_TRUTH = "(no truth)"


def as_flag(option: Option) -> str:
    return "--" + option.name.replace("_", "-")


@dataclass(frozen=True)
class Request:
    task: type[Task]
    given: Mapping[Option, Sequence[Sequence[str]]]  # a group of values for each time it was given
    spell: Callable[[Option], str] = as_flag  # how a message names an option
    decimal: str | None = None  # the decimal mark, where the user gave it
    absent: str | None = None  # the truth's column, where the table lacks it and need not have it

    def all(self, option: Option) -> list[str]:
        return [value for group in self.given.get(option, ()) for value in group]

    def one(self, option: Option) -> str | None:
        return next(iter(self.all(option)), None)

    @property
    def spares_truth(self) -> bool:
        return any(option.spares_truth for option in self.given)

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for option in self.given if option.names_columns
                                  for name in self.all(option) if name != self.absent))

    @property
    def columns_as_spelled(self) -> list[str]:
        return [name for option in self.given if option.as_spelled for name in self.all(option)]

    def among(self, columns: Sequence[str], other: Sequence[str] = ()) -> Request:
        """The same request, with each column's name as the table spells it.

        A truth that was named may be absent only if the `other` side of a comparison has it.
        """
        truth, *predictions = self.task.roles
        absent = self.one(truth) if predictions and self.spares_truth else None
        if (absent is None or folded(absent) in map(folded, columns)
                or folded(absent) not in map(folded, [NO_TRUTH, *other])):
            absent = None
        else:
            columns = [*columns, absent]
        found = replace(self, absent=absent, given={
            option: [[look_up(name, columns, "column") for name in group] for group in groups]
            if option.names_columns else groups for option, groups in self.given.items()})
        chosen = found.columns
        if len({name.encode().lower() for name in chosen}) < len(chosen):  # as SQLite compares
            raise Problem(f"Two of {listed(sorted(chosen))} differ only in letter case, so SQL "
                          "cannot tell them apart. Rename one.")
        return found


def make_request(values: Mapping[str, Any], spell: Callable[[Option], str] = as_flag) -> Request:
    """`values` has, by an option's name, None, a value, a list, or a list of lists."""
    given = {option: groups for option in TASK_OPTIONS + COMMON_OPTIONS
             if (groups := grouped(option, values.get(option.name), spell))}
    if any(option.spares_truth for option in given):
        given.update({task.roles[0]: [[NO_TRUTH]] for task in TASKS
                      if task.roles[1:] and task.roles[1] in given and task.roles[0] not in given})
    request = Request(choose_task(set(given) & set(TASK_OPTIONS), spell), given, spell)
    for part in PARTS:
        part.check(request)
    return request


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def grouped(option: Option, value: Any, spell: Callable[[Option], str]) -> list[list[str]]:
    items = [] if value is None else list(value) if is_list(value) else [value]
    if option.takes is Takes.ONE and len(items) > 1:
        raise Misuse(f"{spell(option)} takes one value, not {listed(items)}.")
    if option.takes is Takes.ONE_FOR_EACH_MODEL:
        return [[str(item)] for item in items]
    if option.takes is Takes.SEVERAL_FOR_EACH_MODEL and all(map(is_list, items)):
        return [list(map(str, group)) for group in items if len(group)]
    return [list(map(str, items))] if items else []


def choose_task(given: set[Option], spell: Callable[[Option], str]) -> type[Task]:
    complete = [task for task in TASKS if set(task.roles) <= given]
    if not complete:
        raise Misuse("Name the columns of one of these tasks:" + "".join(
            f"\n  {' and '.join(map(spell, task.roles))}, for {task.about}" for task in TASKS))
    task = max(complete, key=lambda task: len(task.roles))
    if others := sorted(map(spell, given - set(task.roles + task.settings))):
        raise Misuse(f"{' and '.join(others)} cannot go with "
                     f"{' and '.join(map(spell, task.roles))}, for {task.about}.")
    return task
