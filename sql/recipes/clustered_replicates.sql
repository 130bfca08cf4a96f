-- The clustered bootstrap written out, which reads the rows once for each replicate.
-- Reads user_predictions(user_id, label, score). A replicate draws users, not rows.
-- In place of the AUC, put what cluster_interval cannot serve: any metric that takes a weight,
-- or a difference of two.
-- Use 1,000 replicates or more for a figure that you will report.
WITH RECURSIVE replicates(b) AS (SELECT 1 UNION ALL SELECT b + 1 FROM replicates WHERE b < 200),
draws AS MATERIALIZED (
  -- A subquery for each replicate holds one copy of the rows at a time.
  SELECT (SELECT roc_auc(label, score, bootstrap_weight(user_id, b)) FROM user_predictions) AS x
  FROM replicates),
ranked AS (
  SELECT x, row_number() OVER (ORDER BY x) AS place, count(*) OVER () AS n
  FROM draws WHERE x IS NOT NULL)
SELECT (SELECT roc_auc(label, score) FROM user_predictions) AS estimate,
       min(x) FILTER (WHERE place >= 0.025 * n) AS lower_bound,
       max(x) FILTER (WHERE n + 1 - place >= 0.025 * n) AS upper_bound,
       count(*) AS usable_replicates  -- well below 200 means too few users for an interval
FROM ranked;
