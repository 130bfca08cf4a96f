"""A predicted number: regression and forecasts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import figures
from ..columns import Holds
from ..measure import measured
from ..names import MOST_LISTED, Problem, literal
from ..ranges import quantile_cuts, ranges_of, steps_of
from ..run import Row
from ..section import Picture, Section, interval_field, name_field, number_field
from .roles import ACTUAL, FORECAST, LABEL, PREDICTED, SCORE
from .task import Metric, Model, Task

if TYPE_CHECKING:
    from ..study import Study

SIZES = 10
MAE = Metric("mae", "MAE", "mean absolute error", -1, figures.amount, bounds="mae",
             term="abs({prediction} - {truth})")
BIAS = Metric("mean_error", "Bias", "bias", 0, figures.amount, bounds="mean_error",
              term="{prediction} - {truth}")


class Numbers(Task):
    name = "numbers"
    about = "predicted numbers"
    example = "--actual price --forecast old --forecast new --by district"
    roles = (ACTUAL, FORECAST)
    summary_function = "regression_summary"
    key = ("MAE is the mean size of an error, and RMSE gives large errors more weight. Bias is the "
           "mean of the forecast minus the actual, so above 0 is too high. R² is 0 for always "
           "forecasting the mean, and 1 for no error. WAPE is the errors' sum over the actuals'.")
    metrics = (MAE, Metric("rmse", "RMSE", "RMSE", -1, figures.amount), BIAS,
               Metric("r2_score", "R²", "R²"), Metric("wape", "WAPE", "WAPE", -1))
    searched = (MAE, BIAS)

    def read(self) -> list[Model]:
        actual = self.facts["label"] = str(self.request.one(ACTUAL))
        forecasts = [forecast for forecast, in self.predictions(FORECAST)]
        if fault := self.columns.not_numbers(actual):
            raise Problem(f"In the actual column {actual!r}: {fault}."
                          + self.if_classes(actual, forecasts[0]))
        if self.rows.is_segment(actual):
            self.unsearched.append(actual)
            self.notes.append(
                f"{actual!r} is the truth, so even the best forecasts are too high in its low "
                "ranges and too low in its high ones. It is not searched for weak segments.")
        truth = self.rows.add_truth(actual, self.columns.finite_numbers(actual, "actual"))
        return [Model(name, truth,
                      self.rows.add(name, self.columns.finite_numbers(name, "forecast")))
                for name in forecasts]

    def if_classes(self, actual: str, forecast: str) -> str:
        """Words are classes, but a number with a sign or a unit is only badly spelled."""
        if any(letter.isdigit() for value in self.columns.names(actual, MOST_LISTED)
               for letter in value):
            return ""
        option = PREDICTED if self.columns.not_numbers(forecast) else SCORE
        return " " + self.suggest("classes", (LABEL, actual), (option, forecast))

    def against_guessing(self, study: Study, overall: Row) -> str:
        r2 = overall["r2_score"]
        if r2 is None:
            return ""
        return (f", and {figures.percent(r2)} less squared error than" if r2 > 0
                else ", and no less squared error than") + " always guessing the mean"

    def sections(self, study: Study) -> list[Section]:
        study.run.step("Measuring the bias by size of forecast")
        queries = []
        for model in self.models:
            steps = steps_of(study.run, self.rows.name, model.prediction, Holds.NUMBERS)
            sizes = ranges_of(model.prediction, quantile_cuts(steps, SIZES))
            queries.append(measured(self, model, {"size": "CAST(g.segment AS integer) + 1"}, sizes,
                                    "forecasts", [BIAS], [BIAS], f"{model.prediction} IS NOT NULL"))
        rows = study.run.keep(study.table("bias"), queries)
        series = "model" if self.models[1:] else literal("Bias by size of forecast")
        svg = study.draw("plot_trend(size, mean_error, mean_error_lower, mean_error_upper, 0, "
                         f"{series})", study.table("bias"))
        fields = [name_field("Forecast", "forecasts"), number_field(study.unit, "n", figures.count),
                  number_field("Bias", "mean_error", figures.amount),
                  interval_field("mean_error_lower", "mean_error_upper", figures.amount)]
        return [Section(
            "Bias by size of forecast", "Where the bias is above 0, forecasts of that size are too "
            "high.", {"bias": rows}, grids=study.grid_for_each_model(fields, rows),
            pictures=[Picture(svg, "The table's ranges, from the smallest forecasts (1) to the "
                                   "largest.")], in_terminal=False)]
