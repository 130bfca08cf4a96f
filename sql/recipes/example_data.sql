-- Tables to try the recipes on, beside the demo's `predictions`. Labels, scores and segments come
-- from there. Everything else is made up: users, sales and searches.

-- For clustered_bootstrap.sql and per_user_auc.sql.
CREATE TABLE user_predictions AS
SELECT (id - 1) / 20 AS user_id, label, score, challenger FROM predictions;

-- For forecast_backtest.sql: three series with a trend and a season of four periods.
CREATE TABLE actuals AS
SELECT id % 3 AS series, id / 3 AS period,
       (1 + id % 3) * (100 + id / 3 + 15 * (id / 3 % 4) + kfold(id, 10)) AS actual
FROM predictions WHERE id BETWEEN 3 AND 74;

CREATE TABLE forecasts AS
WITH horizons(horizon) AS (VALUES (1), (2), (3)),
     models(model, growth) AS (VALUES ('flat', 1), ('growing', 1.03))
SELECT model, series, period + 4 - horizon AS origin, horizon, growth * actual AS forecast
FROM actuals, horizons, models WHERE period + 4 - horizon BETWEEN 12 AND 22;

-- For retrieval.sql: 20 queries over 50 items.
CREATE TABLE catalogue AS SELECT id AS item FROM predictions WHERE id <= 50;

CREATE TABLE judgements AS
SELECT q.item AS query, c.item, 1 + c.item % 2 AS relevance
FROM catalogue AS q, catalogue AS c WHERE q.item <= 20 AND kfold(q.item * 100 + c.item, 10) = 0;

CREATE TABLE results AS
WITH models(model, noise) AS (VALUES ('popular', 0), ('personal', 4))
SELECT * FROM (
  SELECT model, q.item AS query, c.item,
         row_number() OVER (PARTITION BY model, q.item
                            ORDER BY c.item + noise * kfold(q.item * 100 + c.item, 10), c.item) AS place
  FROM models, catalogue AS q, catalogue AS c WHERE q.item <= 20) AS ranked
WHERE place <= 10;
