-- "Catch 90%" is a statement about costs. Which? Reads predictions(label, score).
-- Flagging from a risk of p up is cheapest when a miss costs (1 - p) / p false alarms. The risk at
-- the threshold comes from a calibrator, so the scores need not be calibrated themselves.
WITH targets(sensitivity) AS (VALUES (0.5), (0.8), (0.9), (0.95)),
model AS MATERIALIZED (
  SELECT binary_summary(label, score) AS summary, fit_calibrator(label, score, 'affine') AS calibrator
  FROM predictions),
chosen AS (
  SELECT *, summary_metric(summary, 'threshold_at_recall', sensitivity) AS threshold
  FROM targets, model)
SELECT sensitivity, threshold, summary_metric(summary, 'specificity', threshold) AS specificity,
       1 / nullif(calibrate(calibrator, threshold), 0) - 1 AS false_alarms_per_miss
FROM chosen ORDER BY sensitivity;
