#!/usr/bin/env python3
"""Writes a ZIP file that Superset imports as a dashboard on the monitoring recipe's views."""

import argparse
import json
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO, Any
from urllib.parse import urlsplit
from zipfile import ZipFile

Json = dict[str, Any]

# Superset asks for the password of an address that has this in its place.
PASSWORD_MASK = "X" * 10

# For each view: its date, its other dimensions, and the values that the charts show.
VIEWS = {
    "monitor_quality": ("day", "period model segment", "n labelled_share positives roc_auc "
                        "roc_auc_lower roc_auc_upper precision_score recall_score cost_per_row"),
    "monitor_curves": ("week", "model segment", "x recall_at_fpr precision_at_recall"),
    "monitor_calibration": ("week", "model segment", "x n positive_rate"),
    "monitor_drift": ("week", "model segment name", "psi"),
    "monitor_alerts": ("week", "model segment source metric name verdict", "value floor ceiling"),
}


@dataclass
class Chart:
    title: str
    view: str
    width: int  # of 12
    params: Json
    where: str = ""
    all_segments: bool = False  # whether the segment filter leaves it alone


def metric_of(column: str) -> str:
    return f"the {column}"


def headline(title: str, column: str, width: int, number_format: str) -> Chart:
    return Chart(title, "monitor_quality", width, where="period = 'rolling'", params={
        "viz_type": "big_number", "x_axis": "day", "metric": metric_of(column),
        "y_axis_format": number_format, "show_trend_line": True, "start_y_axis_at_zero": False,
        "show_timestamp": True, "time_format": "7 days to %Y-%m-%d", "header_font_size": 0.4,
        "color_picker": {"r": 0, "g": 122, "b": 135, "a": 1}})


def lines(x: str, column: str, series: str, x_title: str, y_title: str, **more: Any) -> Json:
    return {"viz_type": "echarts_timeseries_line", "x_axis": x, "metrics": [metric_of(column)],
            "groupby": [series], "x_axis_title": x_title, "x_axis_title_margin": 30,
            "y_axis_title": y_title, "y_axis_title_margin": 40, "y_axis_title_position": "Left",
            "y_axis_format": ".2f", "x_axis_time_format": "%b %d", "truncateYAxis": True,
            "show_legend": True, "sort_series_type": "name", "sort_series_ascending": True,
            "rich_tooltip": True, "row_limit": 50000, **more}


def table(columns: str, order: Sequence[tuple[str, bool]], decimals: str) -> Json:
    return {"viz_type": "table", "query_mode": "raw", "all_columns": columns.split(),
            "order_by_cols": [json.dumps(key) for key in order], "row_limit": 1000,
            "table_timestamp_format": "%Y-%m-%d", "show_cell_bars": False,
            "column_config": {name: {"d3NumberFormat": ".3f"} for name in decimals.split()}}


DIAGONAL = {"name": "calibrated", "annotationType": "FORMULA", "value": "x", "show": True,
            "showMarkers": False, "style": "dashed", "color": "#888888", "width": 1}

# Each row has its height, in Superset's units of 8 pixels.
ROWS = [
    (27, [headline("AUC", "roc_auc", 3, ".3f"),
          headline("Precision", "precision_score", 2, ".3f"),
          headline("Recall", "recall_score", 2, ".3f"),
          headline("Cost per row", "cost_per_row", 3, ",.2f"),
          headline("Labelled", "labelled_share", 2, ".0%")]),
    (42, [Chart("AUC over 7 days, by segment", "monitor_quality", 5,
                lines("day", "roc_auc", "segment", "last day", "AUC"),
                where="period = 'rolling'", all_segments=True),
          Chart("Alerts in any segment", "monitor_alerts", 7,
                table("week segment verdict source metric name value floor ceiling",
                      [("week", False), ("verdict", True)], "value"), all_segments=True)]),
    (48, [Chart("ROC curve, by week", "monitor_curves", 4,
                lines("x", "recall_at_fpr", "monday", "false positive rate", "recall")),
          Chart("Precision and recall, by week", "monitor_curves", 4,
                lines("x", "precision_at_recall", "monday", "recall", "best precision")),
          Chart("Calibration, by week", "monitor_calibration", 4,
                lines("x", "positive_rate", "monday", "score, in bins of 30 rows or more",
                      "positive rate", markerEnabled=True, annotation_layers=[DIAGONAL]),
                where="n >= 30")]),
    (36, [Chart("Drift from the reference period", "monitor_drift", 4,
                lines("week", "psi", "name", "week", "PSI", markerEnabled=True)),
          Chart("Each week, with the AUC's 95% interval", "monitor_quality", 8,
                table("day n positives roc_auc roc_auc_lower roc_auc_upper precision_score "
                      "recall_score", [("day", False)],
                      "roc_auc roc_auc_lower roc_auc_upper precision_score recall_score"),
                where="period = 'week'")]),
]
CHARTS = [chart for _, charts in ROWS for chart in charts]


class Bundle:
    """The files of an import. Its ids follow from the address and the schema, so importing it again
    replaces the dashboard, while another schema gets a dashboard of its own."""

    def __init__(self, address: str, schema: str):
        parts = urlsplit(address)
        host = parts.netloc.rpartition("@")[2]
        self.address = parts._replace(netloc=f"{parts.username}:{PASSWORD_MASK}@{host}").geturl()
        self.name, self.schema = f"{parts.username}@{host}{parts.path}", schema
        self.database_id = str(uuid.uuid5(uuid.NAMESPACE_URL, self.name))

    def id_of(self, name: str) -> str:
        return str(uuid.uuid5(uuid.UUID(self.database_id), f"{self.schema}/{name}"))

    def dataset(self, view: str) -> Json:
        date, dimensions, values = VIEWS[view]
        columns = [{"column_name": date, "type": "DATE", "is_dttm": True},
                   *({"column_name": name, "type": "TEXT"} for name in dimensions.split()),
                   *({"column_name": name, "type": "DOUBLE PRECISION"} for name in values.split())]
        if date == "week":  # as text, to name a series
            columns.append({"column_name": "monday", "type": "TEXT",
                            "expression": "to_char(week, 'YYYY-MM-DD')"})
        # A chart must aggregate. Where it would combine several lines, this gives nothing.
        metrics = [{"metric_name": metric_of(name),
                    "expression": f"CASE WHEN count(*) = 1 THEN max({name}) END"}
                   for name in values.split()]
        # A dataset that is a query can have any name. A Superset that keeps its own data in SQLite
        # refuses a name twice, even for another database.
        quoted_schema = '"' + self.schema.replace('"', '""') + '"'
        return {"table_name": f"{view} in {self.schema} of {self.name}", "schema": self.schema,
                "sql": f"SELECT * FROM {quoted_schema}.{view}", "main_dttm_col": date,
                "columns": columns, "metrics": metrics, "database_uuid": self.database_id,
                "uuid": self.id_of(view)}

    def chart(self, chart: Chart) -> Json:
        filters = [{"expressionType": "SIMPLE", "clause": "WHERE", "subject": VIEWS[chart.view][0],
                    "operator": "TEMPORAL_RANGE", "comparator": "No filter"}]
        if chart.where:
            filters.append({"expressionType": "SQL", "clause": "WHERE",
                            "sqlExpression": chart.where})
        return {"slice_name": chart.title, "viz_type": chart.params["viz_type"],
                "params": {**chart.params, "adhoc_filters": filters},
                "dataset_uuid": self.id_of(chart.view), "uuid": self.id_of(chart.title)}

    def layout(self) -> Json:
        """A tree of the grid, its rows and their charts, as a dictionary of its nodes."""
        nodes: Json = {"DASHBOARD_VERSION_KEY": "v2"}

        def add(kind: str, name: object, parents: list[str], **meta: Any) -> list[str]:
            key = f"{kind}_{name}"
            nodes[key] = {"id": key, "type": kind, "parents": parents, "children": [], "meta": meta}
            if parents:
                nodes[parents[-1]]["children"].append(key)
            return [*parents, key]

        grid = add("GRID", "ID", add("ROOT", "ID", []))
        for number, (height, charts) in enumerate(ROWS):
            row = add("ROW", number, grid, background="BACKGROUND_TRANSPARENT")
            for chart in charts:
                add("CHART", chart_id(chart), row, chartId=chart_id(chart), height=height,
                    width=chart.width, sliceName=chart.title, uuid=self.id_of(chart.title))
        return nodes

    def choice(self, column: str, excluded: Sequence[Chart], default: str = "") -> Json:
        """A filter that always holds exactly one value: the default, or else the first."""
        return {**native_filter(column, "filter_select", excluded), "requiredFirst": not default,
                "targets": [{"column": {"name": column},
                             "datasetUuid": self.id_of("monitor_quality")}],
                "controlValues": {"multiSelect": False, "enableEmptyFilter": True,
                                  "defaultToFirstItem": not default},
                "defaultDataMask": chosen(column, default) if default else {"filterState": {}}}

    def dashboard(self) -> Json:
        filters = [self.choice("model", []),
                   self.choice("segment", [c for c in CHARTS if c.all_segments], "(all)"),
                   native_filter("date", "filter_time", [])]
        return {"dashboard_title": "Model quality", "uuid": self.id_of("dashboard"),
                "published": True, "position": self.layout(),
                "metadata": {"native_filter_configuration": filters,
                             "cross_filters_enabled": False}}

    def write(self, target: str | IO[bytes]) -> None:
        files: dict[str, Json] = {
            "metadata": {"type": "Dashboard"},
            "databases/database": {
                "database_name": self.name, "sqlalchemy_uri": self.address, "extra": {},
                "allow_csv_upload": False, "expose_in_sqllab": False, "uuid": self.database_id},
            **{f"datasets/{view}": self.dataset(view) for view in VIEWS},
            **{f"charts/{chart_id(chart)}": self.chart(chart) for chart in CHARTS},
            "dashboards/dashboard": self.dashboard()}
        with ZipFile(target, "w") as archive:
            for name, content in files.items():  # JSON is also YAML
                archive.writestr(f"dashboard/{name}.yaml", json.dumps(
                    {**content, "version": "1.0.0"}, indent=2, ensure_ascii=False))


def chart_id(chart: Chart) -> int:
    return CHARTS.index(chart) + 1


def chosen(column: str, value: str) -> Json:
    """The state of a filter in which this value is chosen."""
    return {"filterState": {"value": [value]},
            "extraFormData": {"filters": [{"col": column, "op": "IN", "val": [value]}]}}


def native_filter(name: str, kind: str, excluded: Sequence[Chart]) -> Json:
    return {"id": f"NATIVE_FILTER-{name}", "type": "NATIVE_FILTER", "name": name.capitalize(),
            "filterType": kind, "targets": [{}], "controlValues": {}, "cascadeParentIds": [],
            "defaultDataMask": {"filterState": {}},
            "scope": {"rootPath": ["ROOT_ID"], "excluded": [chart_id(c) for c in excluded]}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="as in postgresql://reader@db.example.com/app; Superset "
                                        "asks for the password, which the file never holds")
    parser.add_argument("schema", help="the schema that holds the views")
    parser.add_argument("output", help="the ZIP file to write")
    given = parser.parse_args()
    parts = urlsplit(given.address)
    if not (parts.scheme.startswith("postgresql") and parts.username and parts.hostname):
        parser.error("write the address as postgresql://USER@HOST/DATABASE")
    if "password" in parts.query:
        parser.error("leave the password out of the address: Superset asks for it")
    Bundle(given.address, given.schema).write(given.output)


if __name__ == "__main__":
    main()
