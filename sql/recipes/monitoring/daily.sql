-- Run this every day. It summarizes the new days, and the last 14 stored days again, so that late
-- labels get in. It replaces only those days of a model that still have rows, so it is safe to
-- repeat, also after whole days of rows have been deleted.
BEGIN;

CREATE TEMP TABLE look_back AS
SELECT coalesce(min(day), (SELECT min(day) FROM monitor_rows)) AS first_day
FROM (SELECT DISTINCT day FROM monitor_days ORDER BY day DESC LIMIT 14) AS latest;

-- A join with this takes each row twice: for its own segment, and for '(all)'.
CREATE TEMP TABLE twice AS SELECT NULL AS overall UNION ALL SELECT '(all)';

-- A day in the future waits until it comes. A row with no day is let through, to raise an error.
CREATE TEMP TABLE new_days AS
SELECT day, model, coalesce(overall, segment) AS segment, count(*) AS n,
       expected_summary(score, coarse) AS expected,
       binary_summary(label, coarse, weight) AS observed,
       binary_summary(label, coarse, weight * cost) AS costs,
       coalesce(sum(weight) FILTER (WHERE label = 1 AND coarse + cost IS NOT NULL), 0) AS positives,
       coalesce(sum(weight) FILTER (WHERE label = 0 AND coarse + cost IS NOT NULL), 0) AS negatives
FROM twice, (
  SELECT day, model, segment, as_label(label) AS label, score, coarse_score(score, 3) AS coarse,
         as_number(weight) AS weight,
         CASE as_label(label) WHEN 1 THEN as_number(cost_fn) ELSE as_number(cost_fp) END AS cost
  FROM monitor_rows
  WHERE day BETWEEN (SELECT first_day FROM look_back) AND CURRENT_DATE OR day IS NULL) AS recent
GROUP BY day, model, overall, coalesce(overall, segment);

CREATE TEMP TABLE new_columns AS
SELECT day, model, coalesce(overall, segment) AS segment, name, value_summary(value) AS summary
FROM twice, monitor_numbers WHERE day BETWEEN (SELECT first_day FROM look_back) AND CURRENT_DATE
GROUP BY 1, 2, 3, 4
UNION ALL
SELECT day, model, coalesce(overall, segment), name, category_summary(value)
FROM twice, monitor_categories WHERE day BETWEEN (SELECT first_day FROM look_back) AND CURRENT_DATE
GROUP BY 1, 2, 3, 4;

DELETE FROM monitor_days WHERE (day, model) IN (SELECT day, model FROM new_days);
INSERT INTO monitor_days SELECT * FROM new_days;
DELETE FROM monitor_columns WHERE (day, model) IN (SELECT day, model FROM new_columns);
INSERT INTO monitor_columns SELECT * FROM new_columns;

DROP TABLE look_back;
DROP TABLE twice;
DROP TABLE new_days;
DROP TABLE new_columns;
COMMIT;
