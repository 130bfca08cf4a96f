-- Views over the stored summaries alone, with a line for each week.

CREATE VIEW monitor_weeks AS
SELECT day / 7 AS week, sum(n) AS n, sum(labelled) / sum(n) AS labelled_share,
       merge_summaries(expected) AS expected, merge_summaries(observed) AS observed
FROM monitor_labels, monitor_policy WHERE day > last_day GROUP BY day / 7;

-- Every column against its reference, whether it holds numbers or categories.
CREATE VIEW monitor_drift AS
WITH reference AS (
  SELECT name, merge_summaries(summary) AS summary FROM monitor_columns, monitor_policy
  WHERE day BETWEEN first_day AND last_day GROUP BY name),
weeks AS (
  SELECT day / 7 AS week, name, merge_summaries(summary) AS summary
  FROM monitor_columns, monitor_policy WHERE day > last_day GROUP BY day / 7, name)
SELECT week, name, d.*
FROM weeks LEFT JOIN reference USING (name)
LEFT JOIN drift_report(reference.summary, weeks.summary) AS d ON true;

-- Quick labels are seldom typical, so distrust an observed value until labelled_share is near 1.
CREATE VIEW monitor_quality AS
SELECT week, n, labelled_share,
       summary_metric(expected, 'roc_auc') AS expected_auc,
       summary_metric(observed, 'roc_auc') AS observed_auc,
       summary_metric(expected, 'precision_score', threshold) AS expected_precision,
       summary_metric(observed, 'precision_score', threshold) AS observed_precision
FROM monitor_weeks, monitor_policy;

-- Judges every rule in every week. The join is outer, so a rule on an absent column keeps its line.
CREATE VIEW monitor_checks AS
WITH measured AS (
  SELECT w.week, r.id, source, metric, coalesce(d.name, r.name) AS name, floor, ceiling,
         w.n >= min_n AND (source <> 'observed' OR labelled_share >= min_labelled) AS ready,
         CASE
           WHEN source = 'drift' THEN
             CASE metric WHEN 'psi' THEN d.psi WHEN 'js_distance' THEN d.js_distance
                         WHEN 'wasserstein_distance' THEN d.wasserstein_distance
                         WHEN 'ks_distance' THEN d.ks_distance WHEN 'unseen_rate' THEN d.unseen_rate
                         WHEN 'missing_rate' THEN d.missing_rate WHEN 'mean' THEN d.mean END
           WHEN at_threshold THEN
             summary_metric(CASE source WHEN 'expected' THEN expected ELSE observed END, metric,
                            threshold)
           ELSE summary_metric(CASE source WHEN 'expected' THEN expected ELSE observed END, metric)
         END AS value
  FROM monitor_weeks AS w CROSS JOIN monitor_policy CROSS JOIN monitor_rules AS r
  LEFT JOIN monitor_drift AS d
    ON source = 'drift' AND d.week = w.week AND d.name = coalesce(r.name, d.name))
SELECT week, id, source, metric, name, value, floor, ceiling,
       CASE WHEN value IS NULL OR NOT ready THEN 'too little data'
            WHEN value < floor OR value > ceiling THEN 'alert'
            ELSE 'pass' END AS verdict
FROM measured;
