-- Run this every day. It counts the new days, and the last 14 stored days again, so that late
-- labels get in. It replaces only those days of a model that still have rows, so it is safe to
-- repeat, also after whole days of rows have been deleted.
BEGIN;

CREATE TEMP TABLE look_back AS
SELECT coalesce(min(day), (SELECT min(day) FROM monitor_rows)) AS first_day
FROM (SELECT DISTINCT day FROM monitor_days ORDER BY day DESC LIMIT 14) AS latest;

-- A join with this takes each row twice: for its own segment, and for '(all)'.
CREATE TEMP TABLE twice AS SELECT NULL AS overall UNION ALL SELECT '(all)';

-- A day in the future waits until it comes. A row with no day is let through, to raise an error.
CREATE TEMP TABLE new_counts AS
WITH recent AS MATERIALIZED (
  SELECT day, model, segment, cost_fp, cost_fn, nullif(weight::float8, 'NaN') AS weight,
         CASE label::text WHEN 'true' THEN 1 WHEN 'false' THEN 0 ELSE label::text::float8 END AS label,
         coarse_score(score, 3) AS coarse,
         CASE WHEN score <> 'NaN'::float8 THEN greatest(0, least(1, score::float8)) END AS probability
  FROM monitor_rows
  WHERE day BETWEEN (SELECT first_day FROM look_back) AND CURRENT_DATE OR day IS NULL)
SELECT day, model, coalesce(overall, segment) AS segment,
       coalesce(label, 'NaN') AS label, coalesce(coarse, 'NaN') AS score,
       count(*) AS n, sum(probability) AS probability,
       coalesce(sum(weight), 0) AS weight, coalesce(bool_or(weight NOT IN (0, 1)), false) AS weighted,
       total_cost(label, 1 - label, 1, cost_fp, cost_fn, weight) AS cost,  -- of getting every row wrong
       sum(weight) FILTER (WHERE CASE label WHEN 1 THEN cost_fn ELSE cost_fp END <> 'NaN'::float8) AS priced
FROM twice, recent GROUP BY 1, 2, 3, 4, 5, overall;

CREATE TEMP TABLE new_values AS
WITH recent AS MATERIALIZED (
  SELECT * FROM (
    SELECT day, model, segment, name, coalesce(value::float8, 'NaN') AS number, '' AS category
    FROM monitor_numbers
    UNION ALL SELECT day, model, segment, name, 'NaN', coalesce(trim(value), '') FROM monitor_categories
  ) AS watched
  WHERE day BETWEEN (SELECT first_day FROM look_back) AND CURRENT_DATE)
SELECT day, model, coalesce(overall, segment) AS segment, name, number, category, count(*) AS n
FROM twice, recent GROUP BY 1, 2, 3, 4, 5, 6;

DELETE FROM monitor_days WHERE (day, model) IN (SELECT day, model FROM new_counts);
INSERT INTO monitor_days SELECT day, model, segment, sum(n) FROM new_counts GROUP BY 1, 2, 3;
DELETE FROM monitor_counts WHERE (day, model) IN (SELECT day, model FROM new_counts);
INSERT INTO monitor_counts SELECT * FROM new_counts;
DELETE FROM monitor_values WHERE (day, model) IN (SELECT day, model FROM new_values);
INSERT INTO monitor_values SELECT * FROM new_values;

DROP TABLE look_back, twice, new_counts, new_values;
COMMIT;
