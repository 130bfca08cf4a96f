-- At which risk thresholds does acting on the model beat treating everyone and treating no one?
-- Reads predictions(label, score), where the score is a probability. Net benefit is true positives
-- per row, less false positives weighted by the odds of the threshold. Treating no one has 0.
WITH RECURSIVE steps(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM steps WHERE i < 30),
summaries AS (
  SELECT binary_summary(label, score) AS model, binary_summary(label, 1) AS everyone
  FROM predictions WHERE as_number(score) IS NOT NULL)
SELECT round(i / 100.0, 2) AS threshold,
       summary_metric(model, 'net_benefit', i / 100.0) AS model,
       summary_metric(everyone, 'net_benefit', i / 100.0) AS treat_all
FROM steps, summaries ORDER BY i;
