-- Run this daily. It reads scored(id, day, segment, score, amount) and outcomes(id, label, weight):
-- change it to read your tables, with a line for each column that you want to watch.
--
-- It makes the last 14 stored days again, so that late labels get in, and any days after them. It
-- replaces and never deletes, so it is safe to repeat, also after whole days of rows have gone.
-- coarse_score bounds the size of each summary, and leaves a threshold of three digits exact.
-- The casts make SQLite compare imported days as numbers.
BEGIN;

WITH recent AS (
  SELECT * FROM scored
  WHERE day > CAST((SELECT coalesce(max(day) - 14, -1) FROM monitor_columns) AS integer))
INSERT INTO monitor_columns
          SELECT day, 'score',   value_summary(coarse_score(score, 3))  FROM recent GROUP BY day
UNION ALL SELECT day, 'amount',  value_summary(coarse_score(amount, 3)) FROM recent GROUP BY day
UNION ALL SELECT day, 'segment', category_summary(segment)              FROM recent GROUP BY day
ON CONFLICT (day, name) DO UPDATE SET summary = excluded.summary;

-- The score here is a calibrated probability. If yours is not, pass calibrate(calibrator, score) as
-- the first argument of expected_summary. The weight is 5 where one negative in five is recorded.
INSERT INTO monitor_labels
SELECT day, count(*),
       coalesce(sum(as_number(weight)) FILTER (WHERE as_label(label) IS NOT NULL), 0),
       expected_summary(score, coarse_score(score, 3)),
       binary_summary(label, coarse_score(score, 3), weight)
FROM scored LEFT JOIN outcomes USING (id)
WHERE day > CAST((SELECT coalesce(max(day) - 14, -1) FROM monitor_labels) AS integer)
GROUP BY day
ON CONFLICT (day) DO UPDATE
SET n = excluded.n, labelled = excluded.labelled, expected = excluded.expected,
    observed = excluded.observed;

COMMIT;
