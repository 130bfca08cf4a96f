"""What a visitor may do in one database. Datasette 0.65 and 1.0 are asked in different ways."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from datasette import Forbidden, NotFound


@dataclass(frozen=True)
class Visitor:
    datasette: Any
    request: Any
    database: str

    async def columns_of(self, table: str) -> list[str]:
        """Permission comes first, so that the answer does not tell which tables exist."""
        if not await self.may_view(table):
            raise Forbidden("view-table")
        if table not in await self.all_tables():
            raise NotFound("Table not found")
        described = await self.datasette.databases[self.database].execute(
            "SELECT name FROM pragma_table_xinfo(?)", [table])
        return [row[0] for row in described.rows]

    async def all_tables(self) -> list[str]:
        database = self.datasette.databases.get(self.database)
        return [*await database.table_names(), *await database.view_names()] if database else []

    async def listed_tables(self) -> list[str]:
        """Those that the database's page shows to this visitor."""
        if not await self.may("view-database"):
            return []
        hidden = await self.datasette.databases[self.database].hidden_table_names()
        return [table for table in sorted(await self.all_tables())
                if table not in hidden and await self.may_view(table)]

    async def may_view(self, table: str) -> bool:
        return await self.may("view-table", table)

    async def may_run_sql(self) -> bool:
        return await self.may("view-database") and await self.may("execute-sql")

    async def may(self, action: str, table: str | None = None) -> bool:
        actor, database = self.request.actor, self.database
        try:
            if hasattr(self.datasette, "ensure_permissions"):  # before 1.0a20
                await self.datasette.ensure_permissions(actor, [
                    (action, database if table is None else (database, table)),
                    ("view-database", database), "view-instance"])  # the first with a rule decides
            else:
                from datasette.resources import DatabaseResource, TableResource
                await self.datasette.ensure_permission(action=action, actor=actor, resource=(
                    DatabaseResource(database) if table is None
                    else TableResource(database, table)))
        except Forbidden:
            return False
        return True
