-- Have the scores moved since the reference period, days 0 to 6? This needs no outcomes.
-- With no drift, ks and psi are near 0 and auc is near 0.5; above that, scores rose. The reference
-- has the label 0 and each later week the label 1, so the AUC of both together tells the periods
-- apart. Store the reference if its rows will go.
WITH reference AS (
  SELECT binary_summary(0, score) AS scores FROM scored WHERE as_number(day) <= 6),
weeks AS (
  SELECT day / 7 AS week, merge_summaries(scores) AS scores
  FROM daily_metrics WHERE day > 6 GROUP BY day / 7),
pairs AS (
  SELECT week, merge_summaries(scores) AS pair
  FROM (SELECT week, scores FROM weeks
        UNION ALL SELECT week, reference.scores FROM weeks, reference) AS both_periods
  GROUP BY week)
SELECT week, ks_distance(reference.scores, weeks.scores) AS ks,
       summary_metric(pair, 'roc_auc') AS auc, psi(reference.scores, weeks.scores) AS psi
FROM weeks JOIN pairs USING (week) CROSS JOIN reference ORDER BY week;
