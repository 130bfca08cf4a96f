-- Locks the threshold before any test row is read: the most recall on validation rows that keeps
-- the precision floor and fits every day's queue. It is NULL if there is none.
--
-- Precision can fall as the threshold rises, so the larger of threshold_at_precision and
-- threshold_at_capacity may break the floor. This tries both limits on every candidate.
CREATE TEMP TABLE gate_threshold AS
WITH days AS (
  SELECT binary_summary(label, score) AS summary,
         threshold_at_capacity(score, daily_capacity) AS lowest
  FROM gate_rows, gate_policy
  WHERE split = 'validation' AND score IS NOT NULL GROUP BY day),
validation AS (
  SELECT merge_summaries(summary) AS summary,
         CASE WHEN count(lowest) = count(*) THEN max(lowest) END AS lowest
  FROM days)
SELECT (SELECT t.threshold
        FROM gate_policy, validation, threshold_table(validation.summary) AS t
        WHERE t.threshold >= lowest AND t.precision_score >= min_precision AND t.tp > 0
        ORDER BY t.tp DESC, t.threshold DESC LIMIT 1) AS threshold;
