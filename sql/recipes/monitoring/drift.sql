-- Have the scores moved since the reference period, days 0 to 6? This needs no outcomes.
-- The reference has the label 0 and each later week the label 1, so a metric that tells labels
-- apart tells periods apart. With no drift, ks and psi are near 0 and auc is near 0.5; above that,
-- scores rose. Store the reference if its rows will go.
WITH reference AS (SELECT binary_summary(0, score) AS scores FROM scored WHERE day <= 6),
weeks AS (SELECT DISTINCT day / 7 AS week FROM daily_metrics WHERE day > 6),
pairs AS (
  SELECT week, merge_summaries(scores) AS pair
  FROM (SELECT day / 7 AS week, scores FROM daily_metrics WHERE day > 6
        UNION ALL SELECT week, scores FROM weeks, reference) AS both_periods
  GROUP BY week),
-- The population stability index, on deciles of both periods together. It needs scores from 0 to 1.
-- Half a row is added to each count, so that an empty one has a logarithm.
counts AS (
  SELECT week, n * positive_rate + 0.5 AS recent, n * (1 - positive_rate) + 0.5 AS earlier
  FROM pairs, calibration_table(pairs.pair, 10, 'quantile')),
shares AS (
  SELECT week, recent / sum(recent) OVER (PARTITION BY week) AS p,
         earlier / sum(earlier) OVER (PARTITION BY week) AS q
  FROM counts),
stability AS (SELECT week, sum((p - q) * ln(p / q)) AS psi FROM shares GROUP BY week)
SELECT week, summary_metric(pair, 'ks_statistic') AS ks, summary_metric(pair, 'roc_auc') AS auc,
       CASE WHEN summary_metric(pair, 'roc_auc') IS NOT NULL THEN psi END AS psi
FROM pairs LEFT JOIN stability USING (week) ORDER BY week;
