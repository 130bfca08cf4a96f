-- Judges every rule on the test rows. The joins are outer, so a rule with no rows keeps its line.
CREATE TEMP TABLE gate_checks AS
WITH cells AS (
  SELECT day, segment, binary_summary(label, score) AS candidate,
         binary_summary(label, flagged_now, CASE WHEN score IS NULL THEN 0 ELSE 1 END) AS incumbent,
         -- With 1 for the label, unlabelled rows count too.
         true_positives(1, score, threshold) AS alerts,
         count(*) - true_positives(1, score, 0) - false_negatives(1, score, 0) AS unscored
  FROM gate_rows, gate_threshold WHERE split = 'test' GROUP BY day, segment),
days AS (
  SELECT id, CASE per WHEN 'week' THEN day / 7 END AS week,
         merge_summaries(candidate) AS candidate, merge_summaries(incumbent) AS incumbent,
         sum(alerts) AS alerts, sum(unscored) AS unscored
  FROM gate_rules AS r LEFT JOIN cells AS c ON r.segment IS NULL OR r.segment = c.segment
  GROUP BY id, per, day),
slices AS (
  SELECT id, week, merge_summaries(candidate) AS candidate, merge_summaries(incumbent) AS incumbent,
         max(alerts) AS alerts, sum(unscored) AS unscored
  FROM days GROUP BY id, week),
measured AS (
  SELECT r.*, threshold, week, CAST(band.bin AS integer) AS band,
         CASE
           WHEN metric = 'busiest_day_alerts' THEN alerts
           WHEN metric = 'unscored_rows' THEN unscored
           WHEN metric = 'observed_to_expected' THEN band.positive_rate / nullif(mean_score, 0)
           WHEN metric = 'cost_to_current' THEN
             summary_metric(candidate, 'total_cost', threshold, a, b)
             / nullif(summary_metric(incumbent, 'total_cost', 1, a, b), 0)
           WHEN at_threshold AND b IS NOT NULL THEN summary_metric(candidate, metric, threshold, a, b)
           WHEN at_threshold AND a IS NOT NULL THEN summary_metric(candidate, metric, threshold, a)
           WHEN at_threshold THEN summary_metric(candidate, metric, threshold)
           WHEN b IS NOT NULL THEN summary_metric(candidate, metric, a, b)
           WHEN a IS NOT NULL THEN summary_metric(candidate, metric, a)
           ELSE summary_metric(candidate, metric)
         END AS value,
         CASE metric WHEN 'recall_score' THEN recall_lower WHEN 'precision_score' THEN precision_lower
                     WHEN 'roc_auc' THEN roc_auc_lower ELSE rate_lower / nullif(mean_score, 0)
         END AS lower_95,
         CASE metric WHEN 'recall_score' THEN recall_upper WHEN 'precision_score' THEN precision_upper
                     WHEN 'roc_auc' THEN roc_auc_upper ELSE rate_upper / nullif(mean_score, 0)
         END AS upper_95,
         coalesce(CASE WHEN metric IN ('recall_score', 'recall_lower') THEN positives
                       WHEN metric IN ('precision_score', 'precision_lower') THEN tp + fp END,
                  band.n, report.n, 0) AS n
  FROM gate_rules AS r JOIN slices USING (id) CROSS JOIN gate_threshold
  LEFT JOIN binary_report(candidate, threshold) AS report ON true
  LEFT JOIN calibration_table(CASE metric WHEN 'observed_to_expected' THEN candidate END,
                              CASE metric WHEN 'observed_to_expected' THEN a END,
                              'quantile') AS band ON true)
SELECT *, CASE WHEN threshold IS NULL
                    AND (at_threshold OR metric IN ('busiest_day_alerts', 'cost_to_current'))
                 THEN 'no threshold'
               WHEN value IS NULL OR n < min_n THEN 'too little data'
               WHEN value < floor OR value > ceiling THEN 'fail'
               ELSE 'pass' END AS verdict
FROM measured;

-- Where no threshold meets the policy, that is a failure of its own, on the first line.
INSERT INTO gate_checks (id, metric, segment, verdict)
SELECT (SELECT min(id) - 1 FROM gate_rules), 'threshold_policy', 'validation', 'fail'
FROM gate_threshold WHERE threshold IS NULL;

CREATE TEMP VIEW gate_report AS
SELECT metric,
       coalesce(segment, 'all') || coalesce(', week ' || week, '') || coalesce(', band ' || band, '')
         AS slice,
       CAST(n AS bigint) AS n, round(CAST(value AS numeric), 3) AS value,
       round(CAST(lower_95 AS numeric), 3) AS lower_95,
       round(CAST(upper_95 AS numeric), 3) AS upper_95, floor, ceiling, verdict
FROM gate_checks ORDER BY id, week, band;
