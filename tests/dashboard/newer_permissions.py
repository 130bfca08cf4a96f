"""A plugin that gives Datasette 0.65 the permission calls of 1.0a20, and takes away its own.

conda-forge has no build of 1.0, so this is as near to it as the tests come.
"""

import sys
from types import SimpleNamespace

from datasette import hookimpl

sys.modules["datasette.resources"] = SimpleNamespace(
    DatabaseResource=lambda database: SimpleNamespace(parent=database, child=None),
    TableResource=lambda database, table: SimpleNamespace(parent=database, child=table))


class Newer:
    def __init__(self, older):
        self.older = older

    def __getattr__(self, name):
        if name == "ensure_permissions":
            raise AttributeError(name)
        return getattr(self.older, name)

    async def ensure_permission(self, *, action, resource=None, actor=None):
        assert (resource.child is not None) == (action == "view-table")
        named = (resource.parent, resource.child) if resource.child else resource.parent
        await self.older.ensure_permissions(
            actor, [(action, named), ("view-database", resource.parent)])


@hookimpl(tryfirst=True)
def register_routes():
    from sqlmetrics.datasette_plugin import evaluate

    async def through_newer(datasette, request):
        response = await evaluate(Newer(datasette), request)
        response.body += "<!-- newer -->"
        return response
    return [("^/-/evaluate$", through_newer)]
