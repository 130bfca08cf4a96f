"""The rows that a table's page showed: Datasette's own code turns its query string into SQL."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import datasette
from datasette.filters import Filters
from datasette.plugins import pm
from datasette.utils import await_me_maybe

from ..names import Problem, identifier, listed
from ..options import WHERE
from ..request import Request
from ..sources import Column, Table
from .visitor import Visitor

# These hold SQL or name another table, and Datasette checks no permission for most of them.
AS_GOOD_AS_SQL = ("_where", "_through", "_fts_table", "_fts_pk")


@dataclass(frozen=True)
class Shown:
    table: str
    columns: list[str]
    conditions: list[str]
    parameters: dict[str, object]
    words: str  # such as: where plan = "free"

    def load(self, connection: Any, name: str, request: Request) -> Table:
        """Filtered rows are copied to the temporary table `name`, as a view takes no parameters."""
        columns = self.columns if request.one(WHERE) else request.columns
        source = f"main.{identifier(self.table)}"
        if self.conditions:
            # Joined as Datasette joins them, with no brackets, so that the rows are the same.
            connection.execute(
                f"CREATE TEMP TABLE {name} AS SELECT {', '.join(map(identifier, columns))} "
                f"FROM {source} WHERE {' AND '.join(self.conditions)}", self.parameters)
            source = f"temp.{name}"
            if not connection.execute(f"SELECT 1 FROM {source} LIMIT 1").fetchall():
                raise Problem("No row meets the filter.")
        return Table(source, self.table, {column: Column(column) for column in columns})


async def shown_of(visitor: Visitor, table: str, query: str) -> Shown:
    columns = await visitor.columns_of(table)
    scope = {**visitor.request.scope, "query_string": quote(query, safe="%&=+").encode()}
    request = datasette.Request(scope, visitor.request.receive)
    for key in AS_GOOD_AS_SQL:
        if key in request.args and not await visitor.may_run_sql():
            raise datasette.Forbidden(f"To evaluate rows filtered by {key}, you need execute-sql")

    filters = column_filters(visitor, table, request.args)
    for column, _, _ in filters.selections():
        if column not in (*columns, "rowid"):  # Datasette would put it into the SQL unescaped
            raise Problem(f"The filter names {column!r}, but the columns are {listed(columns)}.")
    try:
        conditions, parameters = filters.build_where_clauses(table)
    except ValueError as error:
        raise Problem(f"The filter cannot be read: {error}.") from None

    words = request.args.getlist("_where")[:]
    # A search, _where, and whatever other plugins add to the table's page.
    for hook in pm.hook.filters_from_request(request=request, datasette=visitor.datasette,
                                             database=visitor.database, table=table):
        if more := await await_me_maybe(hook):
            conditions += more.where_clauses
            parameters.update(more.params)
            words += more.human_descriptions
    return Shown(table, columns, conditions, parameters, filters.human_description_en(words))


def column_filters(visitor: Visitor, table: str, arguments: Any) -> Any:
    pairs = sorted((key, value) for key in arguments for value in arguments.getlist(key)
                   if "__" in key or not key.startswith("_"))
    if not hasattr(visitor.datasette, "table_metadata"):
        return Filters(pairs)
    from datasette.views.base import ureg  # before 1.0, a value can have a unit, as in 5km
    units = visitor.datasette.table_metadata(visitor.database, table).get("units")
    return Filters(pairs, units, ureg)
