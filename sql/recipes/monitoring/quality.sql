-- Quality over the seven days up to each day, from daily_metrics alone. Quick outcomes are seldom
-- typical, so distrust a line until labelled_share is near 1. From a sample it is an estimate.
WITH weeks AS (
  SELECT day, segment, merge_summaries(quality) OVER week AS quality, sum(n) OVER week AS n,
         sum(labelled) OVER week AS labelled, sum(cost) OVER week AS cost
  FROM daily_metrics WINDOW week AS (PARTITION BY segment ORDER BY day RANGE 6 PRECEDING))
SELECT segment, day, labelled / n AS labelled_share,
       summary_metric(quality, 'roc_auc') AS auc,
       summary_metric(quality, 'precision_score', 0.08) AS precision_score,
       summary_metric(quality, 'recall_score', 0.08) AS recall_score,
       cost / nullif(labelled, 0) AS cost_per_row
FROM weeks ORDER BY segment, day;
