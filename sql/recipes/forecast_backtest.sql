-- A rolling-origin backtest, by model and horizon. Reads actuals(series, period, actual), with a
-- row for every period, and forecasts(model, series, origin, horizon, forecast), where the origin
-- is the last period that the model saw.
-- The baseline and MASE's scale use nothing after the origin. Compare models only at equal n.
WITH history AS (SELECT series, as_number(period) AS period, actual FROM actuals),
made AS (
  SELECT model, series, as_number(origin) AS origin, as_number(horizon) AS horizon, forecast
  FROM forecasts),
steps AS (
  SELECT series, period, actual,
         lag(actual) OVER (PARTITION BY series ORDER BY period) AS previous
  FROM history),
known AS (
  SELECT series, period AS origin, actual AS last_value,
         mae(actual, previous) OVER (PARTITION BY series ORDER BY period) AS scale
  FROM steps)
SELECT model, horizon, count(as_number(a.actual) - as_number(forecast)) AS n,
       wape(a.actual, forecast) AS wape, mean_error(a.actual, forecast) AS bias,
       mase(a.actual, forecast, scale) AS mase,
       relative_mae(a.actual, forecast, last_value) AS against_last_value  -- below 1 is better
FROM made AS f JOIN known USING (series, origin)
JOIN history AS a ON a.series = f.series AND a.period = f.origin + f.horizon
GROUP BY model, horizon ORDER BY model, horizon;
