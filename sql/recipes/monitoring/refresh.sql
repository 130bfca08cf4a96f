-- Run this daily. It reads scored(id, day, segment, score, amount) and outcomes(id, label, weight).
--
-- Delayed labels: the last 14 stored days are made again, so a label that is up to 14 days late
-- gets in. A row with no outcome yet is skipped, not taken for a negative.
-- Down-sampled negatives: if one in five is recorded, its weight is 5. Without the weight,
-- precision and calibration describe the sample, not the traffic.
-- Costs: rows are flagged from 0.08 up, a false alarm costs 100, and a miss its own amount.
BEGIN;

DELETE FROM daily_metrics WHERE day > (SELECT max(day) - 14 FROM daily_metrics);

INSERT INTO daily_metrics
SELECT day, coalesce(segment, ''), count(*),
       coalesce(sum(as_number(weight)) FILTER (WHERE as_label(label) IS NOT NULL), 0),
       total_cost(label, score, 0.08, 100, amount, weight),
       binary_summary(label, score, weight), binary_summary(1, score)
FROM scored LEFT JOIN outcomes USING (id)
-- The cast makes SQLite compare imported days as numbers.
WHERE day > CAST((SELECT coalesce(max(day), -1) FROM daily_metrics) AS integer)
GROUP BY day, coalesce(segment, '');

COMMIT;
