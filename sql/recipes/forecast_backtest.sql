-- A rolling-origin backtest, by model and horizon. Reads actuals(series, period, actual), with a
-- row for every period, and forecasts(model, series, origin, horizon, forecast), where the origin
-- is the last period that the model saw.
-- The baseline and MASE's scale use nothing after the origin. Compare models only at equal n.
WITH steps AS (
  SELECT series, period, actual,
         lag(actual) OVER (PARTITION BY series ORDER BY period) AS previous
  FROM actuals),
known AS (
  SELECT series, period AS origin, actual AS last_value,
         mae(actual, previous) OVER (PARTITION BY series ORDER BY period) AS scale
  FROM steps)
SELECT model, horizon, count(a.actual - forecast) AS n,
       wape(a.actual, forecast) AS wape, mean_error(a.actual, forecast) AS bias,
       mase(a.actual, forecast, scale) AS mase,
       relative_mae(a.actual, forecast, last_value) AS against_last_value  -- below 1 is better
FROM forecasts AS f JOIN known USING (series, origin)
JOIN actuals AS a ON a.series = f.series AND a.period = f.origin + f.horizon
GROUP BY model, horizon ORDER BY model, horizon;
