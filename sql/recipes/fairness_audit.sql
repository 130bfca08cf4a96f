-- Each group against a reference group, 'free', whose own gaps are NULL. Rows are flagged from
-- 0.08 up. Reads predictions(plan, label, score).
--   alert_ratio           demographic parity
--   recall_gap            equal opportunity; with fpr_gap, equalized odds
--   precision_gap         predictive parity
--   observed_to_expected  calibration within the group
-- Where positive rates differ, an imperfect model cannot equalize all of them: choose beforehand.
-- A gap whose 95% interval holds 0 is not shown to be absent, so look at the interval's width.
WITH rates AS (
  SELECT plan, count(*) AS n, alert_rate(label, score, 0.08) AS alerted,
         true_positives(label, score, 0.08) AS tp, false_negatives(label, score, 0.08) AS fn,
         false_positives(label, score, 0.08) AS fp, true_negatives(label, score, 0.08) AS tn,
         recall_score(label, score, 0.08) AS recall, false_positive_rate(label, score, 0.08) AS fpr,
         precision_score(label, score, 0.08) AS ppv,
         sum(as_label(label)) / nullif(sum(as_number(score)), 0) AS observed_to_expected
  FROM predictions WHERE as_label(label) IS NOT NULL AND as_number(score) IS NOT NULL GROUP BY plan)
SELECT g.plan, g.n, g.tp + g.fn AS positives, g.alerted / nullif(r.alerted, 0) AS alert_ratio,
       g.recall - r.recall AS recall_gap,
       rate_diff_lower(g.tp, g.tp + g.fn, r.tp, r.tp + r.fn) AS recall_gap_lower,
       rate_diff_upper(g.tp, g.tp + g.fn, r.tp, r.tp + r.fn) AS recall_gap_upper,
       g.fpr - r.fpr AS fpr_gap,
       rate_diff_lower(g.fp, g.fp + g.tn, r.fp, r.fp + r.tn) AS fpr_gap_lower,
       rate_diff_upper(g.fp, g.fp + g.tn, r.fp, r.fp + r.tn) AS fpr_gap_upper,
       g.ppv - r.ppv AS precision_gap, g.observed_to_expected
FROM rates AS g LEFT JOIN rates AS r ON r.plan = 'free' AND g.plan <> r.plan ORDER BY g.plan;
