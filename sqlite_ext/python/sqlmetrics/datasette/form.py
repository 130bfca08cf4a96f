"""The form's fields, made from a task's options and filled from the page's address."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, takewhile
from urllib.parse import urlencode

from ..options import BY, EVERY, REFERENCE, WHERE, Option, Takes
from ..request import COMMON_OPTIONS, TASK_OPTIONS
from ..tasks import TASKS, Task
from ..timeline import UNITS

Arguments = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Field:
    option: Option
    control: str  # menu, boxes, line or lines
    name: str
    title: str
    help: str
    values: Sequence[str]
    choices: Sequence[str]

    @property
    def listed(self) -> list[str]:
        """Also a value that is no choice, which submitting the form would otherwise drop."""
        return list(dict.fromkeys([*self.choices, *self.values]))


def title_of(option: Option) -> str:
    return option.name.replace("_", " ").capitalize()


def slug_of(task: type[Task]) -> str:
    return task.__name__.lower()


def name_of(option: Option, model: int) -> str:
    """Two models' lists would run together under one name."""
    is_numbered = option.takes is Takes.SEVERAL_FOR_EACH_MODEL and model > 1
    return f"{option.name}{model}" if is_numbered else option.name


class Form:
    def __init__(self, arguments: Arguments, columns: Sequence[str], other_tables: Sequence[str],
                 may_run_sql: bool) -> None:
        self.arguments, self.columns = arguments, columns
        self.menus: dict[Option, Sequence[str]] = {EVERY: list(UNITS), REFERENCE: other_tables}
        self.task = self.chosen_task()
        self.options = [*self.task.roles, *self.task.settings, *COMMON_OPTIONS]
        self.fields = [field for option in self.options if may_run_sql or option is not WHERE
                       for field in self.fields_of(option)]

    def chosen_task(self) -> type[Task]:
        """The one that the address names, or else the one that its columns suit."""
        named = [task for task in TASKS if slug_of(task) in self.arguments.get("task", ())]
        suited = [task for task in TASKS if all(map(self.groups, task.roles[1:] or task.roles))]
        return max(named or suited, key=lambda task: len(task.roles), default=TASKS[0])

    @property
    def is_submitted(self) -> bool:
        return any(role.name in self.arguments for role in self.task.roles)

    @property
    def missing(self) -> list[Option]:
        """The roles that have no column and need one."""
        roles = self.task.roles
        if roles[1:] and any(each.spares_truth and self.groups(each) for each in self.options):
            roles = roles[1:]
        return [role for role in roles if not self.groups(role)]

    def groups(self, option: Option) -> list[list[str]]:
        """The option's values: one list, or a list for each model."""
        def given(name: str) -> list[str]:
            texts = self.arguments.get(name, ())
            if option.names_columns or option in self.menus:
                return [text for text in texts if text]
            if option.takes is Takes.SEVERAL:
                texts = [line for text in texts for line in text.splitlines()]
            return [text.strip() for text in texts if text.strip()]

        if option.takes is Takes.SEVERAL_FOR_EACH_MODEL:
            return list(takewhile(bool, (given(name_of(option, model)) for model in count(1))))
        values = given(option.name)
        if option.takes is Takes.ONE_FOR_EACH_MODEL:
            return [[value] for value in values]
        return [values] if values else []

    @property
    def values(self) -> dict[str, object]:
        """As `make_request` takes them."""
        return {option.name: groups if option.takes is Takes.SEVERAL_FOR_EACH_MODEL
                else chain(*groups)
                for option in self.options if (groups := self.groups(option))}

    def fields_of(self, option: Option) -> list[Field]:
        """An option for predictions has a field for each model, and one for another."""
        groups = self.groups(option) or [[]]
        if option.takes in (Takes.ONE_FOR_EACH_MODEL, Takes.SEVERAL_FOR_EACH_MODEL):
            groups.append([])
        is_list = option.takes in (Takes.SEVERAL, Takes.SEVERAL_FOR_EACH_MODEL)
        choices = self.columns if option.names_columns else self.menus.get(option)
        if choices is None:
            control = "lines" if is_list else "line"
        else:
            control = "boxes" if is_list else "menu"
        first = option.help.partition(". ")[0]  # the rest is about the command line
        first += "; one on each line" if control == "lines" else ""
        return [Field(option, control, name_of(option, model),
                      title_of(option) + (f" {model}" if model > 1 else ""),
                      first if model == 1 else "the same for another model, to compare them",
                      values, choices or [])
                for model, values in enumerate(groups, 1)]

    @property
    def usual(self) -> list[Field]:
        return [field for field in self.fields if field.option in (*TASK_OPTIONS, BY)]

    @property
    def others(self) -> list[Field]:
        return [field for field in self.fields if field not in self.usual]

    @property
    def hidden(self) -> dict[str, str]:
        """What the address says besides the fields."""
        return {**{key: self.arguments[key][0] for key in ("database", "table", "filter")
                   if key in self.arguments}, "task": slug_of(self.task)}

    def link_to(self, task: type[Task]) -> str:
        """Its form, for the same rows and with the options that all tasks have."""
        kept = {option.name: groups[0] for option in COMMON_OPTIONS
                if (groups := self.groups(option))}
        return "?" + urlencode({**self.hidden, "task": slug_of(task), **kept}, doseq=True)
