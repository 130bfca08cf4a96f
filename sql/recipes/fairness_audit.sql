-- Each group against a reference group, 'free', on five criteria. Rows are flagged from 0.08 up.
-- Reads predictions(plan, label, score).
-- Where positive rates differ, an imperfect model cannot meet all of them: choose beforehand.
-- `differs` is corrected for the number of lines, by Bonferroni; the 95% intervals are not.
-- A gap that is 'not shown' may still be there, so look at its interval's width. For groups that
-- several columns make together, see weak_segments.
WITH summaries AS (
  SELECT coalesce(plan, '(unknown)') AS plan, binary_summary(label, score) AS summary
  FROM predictions GROUP BY 1),
pairs AS (
  SELECT plan, summary, (SELECT summary FROM summaries WHERE plan = 'free') AS reference
  FROM summaries WHERE plan <> 'free'),
criteria(criterion, metric) AS (VALUES
  ('demographic parity',  'alert_rate'),
  ('equal opportunity',   'recall_score'),          -- with the next, equalized odds
  ('predictive equality', 'false_positive_rate'),
  ('predictive parity',   'precision_score')),
gaps AS (
  SELECT plan, criterion, metric, r.*
  FROM pairs CROSS JOIN criteria
       LEFT JOIN gap_report(pairs.reference, pairs.summary, metric, 0.08) AS r ON true
  UNION ALL
  SELECT plan, 'calibration', 'calibration_bias', r.*
  FROM pairs LEFT JOIN gap_report(pairs.reference, pairs.summary, 'calibration_bias') AS r ON true)
SELECT plan, criterion, metric, n, value, reference_value, gap, gap_lower, gap_upper,
       CASE WHEN criterion <> 'calibration' THEN ratio END AS ratio, ratio_lower, ratio_upper,
       CASE WHEN p_value IS NULL THEN 'too little data'
            WHEN p_value * count(p_value) OVER () <= 0.05 THEN 'yes' ELSE 'not shown' END AS differs
FROM gaps ORDER BY plan, criterion;
