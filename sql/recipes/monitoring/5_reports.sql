-- Views over the stored summaries alone. They hold only dates, text and finite numbers, so any BI
-- tool can read them. Each line is a finished result: filter the lines, but never add them up.

-- A line for each period, model and segment that has rows. Intervals are at 95%.
-- Quick labels are seldom typical, so an observed value settles only as labelled_share nears 1.
CREATE VIEW monitor_quality AS
SELECT period, day, first_day, last_day, model, segment, threshold,
       merged.n, r.n AS labelled, r.n / merged.n AS labelled_share, r.positives,
       r.roc_auc, r.roc_auc_lower, r.roc_auc_upper,
       summary_metric(observed, 'roc_auc_tie_bound') AS roc_auc_tie_bound, r.average_precision,
       r.precision_score, r.precision_lower, r.precision_upper,
       r.recall_score, r.recall_lower, r.recall_upper, r.brier_score,
       -- As in expected_cost, this is unknown if no row of a label has its cost.
       CASE WHEN (priced_positives > 0 OR r.positives = 0) AND (priced_negatives > 0 OR r.positives = r.n)
            THEN (summary_metric(costs, 'false_positives', threshold)
                  + summary_metric(costs, 'false_negatives', threshold))
                 / nullif(priced_positives + priced_negatives, 0) END AS cost_per_row,
       summary_metric(expected, 'alert_rate', threshold) AS alert_rate,
       summary_metric(expected, 'roc_auc') AS expected_auc,
       summary_metric(expected, 'precision_score', threshold) AS expected_precision,
       summary_metric(expected, 'recall_score', threshold) AS expected_recall
FROM (SELECT period, p.day, first_day, last_day, model, segment, sum(n) AS n,
             merge_summaries(expected) AS expected, merge_summaries(observed) AS observed,
             merge_summaries(costs) AS costs,
             sum(priced_positives) AS priced_positives, sum(priced_negatives) AS priced_negatives
      FROM monitor_periods AS p JOIN monitor_days AS d ON d.day BETWEEN first_day AND last_day
      GROUP BY period, p.day, first_day, last_day, model, segment) AS merged
LEFT JOIN monitor_policy USING (model)
LEFT JOIN binary_report(merged.observed, monitor_policy.threshold) AS r ON true;

-- Each week's ROC curve and precision-recall curve at x = 0, 0.01, ... 1. A line chart can draw
-- several curves together only if they share their x values.
CREATE VIEW monitor_curves AS
WITH RECURSIVE steps (step) AS (SELECT 0 UNION ALL SELECT step + 1 FROM steps WHERE step < 100)
SELECT week, model, segment, x,
       summary_metric(observed, 'recall_at_fpr', x) AS recall_at_fpr,
       summary_metric(observed, 'precision_at_recall', x) AS precision_at_recall
FROM (SELECT p.day AS week, model, segment, merge_summaries(observed) AS observed
      FROM monitor_periods AS p JOIN monitor_days AS d ON d.day BETWEEN first_day AND last_day
      WHERE period = 'week' GROUP BY p.day, model, segment) AS weeks,
     (SELECT CAST(step AS double precision) / 100 AS x FROM steps) AS grid;

-- Each week's calibration curve, in those of 20 equal bins that have rows. x is a bin's middle.
CREATE VIEW monitor_calibration AS
SELECT week, model, segment, (CAST(c.bin AS double precision) - 0.5) / 20 AS x,
       c.n, c.mean_score, c.positive_rate, c.rate_lower, c.rate_upper
FROM (SELECT p.day AS week, model, segment, merge_summaries(observed) AS observed
      FROM monitor_periods AS p JOIN monitor_days AS d ON d.day BETWEEN first_day AND last_day
      WHERE period = 'week' GROUP BY p.day, model, segment) AS weeks,
     calibration_table(weeks.observed, 20) AS c;

-- Each watched column in each week, against the same model and segment in the reference period.
CREATE VIEW monitor_drift AS
WITH reference AS (
  SELECT model, segment, name, merge_summaries(summary) AS summary
  FROM monitor_columns JOIN monitor_policy USING (model)
  WHERE day BETWEEN reference_from AND reference_to GROUP BY model, segment, name),
weeks AS (
  SELECT p.day AS week, model, segment, name, merge_summaries(summary) AS summary
  FROM monitor_periods AS p JOIN monitor_columns AS c ON c.day BETWEEN first_day AND last_day
  WHERE period = 'week' GROUP BY p.day, model, segment, name)
SELECT week, model, segment, name, d.*
FROM weeks LEFT JOIN reference USING (model, segment, name)
LEFT JOIN drift_report(reference.summary, weeks.summary) AS d ON true;
