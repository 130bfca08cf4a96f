"""The rows as every later query sees them: one view, with each cell read and each column named.

The segments' columns keep their names, so that a weak segment is a condition on this view.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from .columns import Columns, Holds
from .names import Problem, identifier
from .options import BY, BY_CODE, CLUSTER, WEIGHT, WHERE
from .ranges import Segments, Step, segments_of, steps_of
from .run import POSTGRES, SQLITE, Dialect, Runner, Sql, nested, select, written
from .sources import Column, Table, is_about_the_query
from .where import condition_on

if TYPE_CHECKING:
    from .request import Request

ROW_NUMBER = "row_number() OVER ()"


class Rows:
    """A task adds its cells, and then `create` makes the view."""

    def __init__(self, run: Runner, table: Table, request: Request, notes: list[str],
                 prefix: str = "report") -> None:
        self.run, self.table, self.request, self.notes = run, table, request, notes
        self.prefix, self.name = prefix, f"{prefix}_rows"
        self.columns = Columns(run, table, request, notes)
        self.cells: dict[str, Sql] = {}
        self.truths: list[str] = []
        self.needed: list[str] = []  # conditions without which a row counts for no model
        self.left_out = 0  # the rows that fail them
        self.is_costly = False  # to read, so that a table serves better than a view
        self.choose_rows()

        codes = request.all(BY_CODE)
        self.features = [self.columns.feature(column, column in codes)
                         for column in dict.fromkeys(request.all(BY) + codes)]
        for feature in self.features:
            self.add(feature.column, feature.sql)
        weight, cluster = request.one(WEIGHT), request.one(CLUSTER)
        self.weight = weight and self.add(weight, self.columns.numbers(weight, "weight"))
        self.cluster: str | None = None  # set with weights too, where each row is one
        if cluster or weight:
            self.is_costly = True
            self.cluster = self.add("cluster", self.row_id)
            self.share_clusters(cluster)

    def is_segment(self, column: str) -> bool:
        return any(feature.column == column for feature in self.features)

    @property
    def row_id(self) -> str:
        """Negative in a reference, so that no row there passes for one of the new rows."""
        return ROW_NUMBER if self.prefix == "report" else f"(-{ROW_NUMBER})"

    def choose_rows(self) -> None:
        """Points `columns` at the rows that --where leaves, with the types that they have here."""
        table, condition = self.table, self.request.one(WHERE)
        absent = self.request.absent
        if not (condition or table.postgres_name or absent):
            return
        is_filtered_here = condition and not table.is_filtered
        test = condition_on(self.columns, condition) if condition and is_filtered_here else "true"
        no_truth = ""
        if absent:
            no_truth = f", CAST(NULL AS text) AS {identifier(absent)}"
            self.table = self.columns.table = replace(
                table, columns={**table.columns, absent: Column(absent)})
        chosen, source = self.request.columns, f"{self.prefix}_source"

        def statement(dialect: Dialect) -> str:
            if dialect is POSTGRES and table.postgres_name:
                cells = {identifier(name): as_copied(table.columns[name]) for name in chosen}
                return (f"CREATE TEMP VIEW {source} AS\n{select(cells)}{no_truth}\n"
                        f"FROM {table.postgres_name}"
                        + (f"\nWHERE ({condition}\n)" if condition else ""))
            return (f"CREATE TEMP {'TABLE' if is_filtered_here else 'VIEW'} {source} AS\n"
                    f"SELECT *{no_truth} FROM {table.name} WHERE {test}")

        self.run.step("Choosing the rows")
        try:
            self.run(statement)
        except self.run.connection.Error as error:
            if not is_about_the_query(error):
                raise
            raise Problem(f"In {self.request.spell(WHERE)}: {error}") from None
        self.columns.source = source
        if condition and not self.run.values(f"SELECT 1 FROM {source} LIMIT 1"):
            raise Problem(f"No row meets {self.request.spell(WHERE)} {condition}")

    def share_clusters(self, *columns: str | None) -> None:
        """A row's cluster is the first of these cells that it has, or else the row itself."""
        if self.cluster:
            names = [f"'{place}:' || {self.columns.identity(column)}"
                     for place, column in enumerate(columns) if column]
            self.cells[self.cluster] = (f"coalesce({', '.join(names)}, 'r' || {self.row_id})"
                                        if names else self.row_id)

    def add(self, name: str, sql: Sql, shares: bool = True) -> str:
        """Makes a column of the view, and returns its name as SQL: `name`, if that is free."""
        for number in range(1, len(self.cells) + 2):
            free = identifier(name if number == 1 else f"{name} {number}")
            if shares and self.cells.get(free) == sql and free not in self.truths:
                break
            if free.lower() not in map(str.lower, self.cells):
                break
        self.cells[free] = sql
        return free

    def add_truth(self, name: str, sql: str) -> str:
        """As `add`, for a column that is NULL on the rows that count for no model."""
        if self.table.matched:
            sql = f"CASE WHEN {self.table.matched} THEN {sql} END"
        self.truths.append(self.add(name, sql, shares=False))
        return self.truths[-1]

    def create(self) -> None:
        """A pasted query may find text where the copy has numbers, so it converts every cell."""
        def statement(dialect: Dialect, shortened: Callable[[str], str] = str) -> str:
            cells = {name: shortened(written(sql, dialect)) for name, sql in self.cells.items()}
            query = f"{select(cells)}\nFROM {self.columns.source}"
            if self.needed:
                complete = " AND ".join(self.needed)
                known = " OR ".join(f"{truth} IS NOT NULL" for truth in self.truths)
                masked = {name: f"CASE WHEN {complete} THEN {name} END" if name in self.truths
                          else name for name in cells}
                masked[left_out] = f"CASE WHEN ({known}) AND NOT ({complete}) THEN 1 END"
                query = f"{select(masked)}\nFROM {nested(query)} AS cells"
            kind = "TABLE" if self.is_costly or self.needed else "VIEW"
            return f"CREATE TEMP {kind} {self.name} AS\n{query}"

        left_out = f"{self.prefix}_left_out"
        self.run.step("Reading the cells")
        self.run(statement, run_as=statement(SQLITE, self.columns.shortened))
        if self.needed:
            [row] = self.run(f"SELECT count({left_out}) AS left_out FROM {self.name}")
            self.left_out = row["left_out"]
            if self.left_out:
                self.notes.append(
                    "All models are measured on the rows that have every prediction. That leaves "
                    f"out {self.left_out:,} rows, which count as skipped.")

    @cached_property
    def steps(self) -> dict[str, list[Step]]:
        """The distribution of each segment column that holds numbers or dates."""
        return {each.column: steps_of(self.run, self.name, identifier(each.column), each.holds)
                for each in self.features if each.holds is not Holds.NAMES}

    @cached_property
    def segments(self) -> dict[str, Segments]:
        """By the column's name."""
        return {column: segments_of(self.run, self.name, identifier(column), self.steps[column])
                if column in self.steps else Segments(identifier(column))
                for column in (feature.column for feature in self.features)}


def as_copied(column: Column) -> str:
    """PostgreSQL's SQL for what the copy holds. Through text, a real 0.7 is 0.7 and not less."""
    cell = identifier(column.name)
    if (column.postgres_type or "").startswith(("date", "timestamp")):  # whatever the DateStyle
        return f"replace(to_json({cell}) #>> '{{}}', 'T', ' ')"
    if not column.is_number:
        return f"CAST({cell} AS text)"
    return f"CAST(CAST({cell} AS text) AS float8)" if column.postgres_type == "real" else cell
