"""Files, databases and frames as tables in SQLite. A source knows nothing of what is asked of it.

    with workspace() as connection:
        source = open_source("rows.csv")
        table = source.load(connection, "predictions", source.columns)
"""

from .join import Joined as joined
from .opening import SECRET, open_source
from .source import Column, Kind, Progress, Reading, Source, Table, quiet
from .workspace import is_about_the_query, workspace

__all__ = ["SECRET", "Column", "Kind", "Progress", "Reading", "Source", "Table",
           "is_about_the_query", "joined", "open_source", "quiet", "workspace"]
