-- Judges every rule, for every model in every week after its reference period. The joins are outer,
-- so a week, segment or column that has no rows keeps its line, and does not pass.
CREATE VIEW monitor_checks AS
WITH quality AS MATERIALIZED (
  SELECT day AS week, model, segment, n, labelled_share, alert_rate, expected_auc,
         expected_precision, expected_recall, roc_auc, roc_auc_upper, average_precision,
         precision_score, precision_upper, recall_score, recall_upper, brier_score, cost_per_row
  FROM monitor_quality WHERE period = 'week'),
drift AS MATERIALIZED (  -- only the segments that a rule asks about, to save time
  SELECT * FROM monitor_drift AS d
  WHERE (SELECT count(*) FROM monitor_rules AS r
         WHERE source = 'drift' AND coalesce(r.segment, d.segment) = d.segment) > 0),
due AS (
  SELECT day AS week, model, min_labelled FROM monitor_periods, monitor_policy
  WHERE period = 'week' AND last_day > reference_to),
measured AS (
  SELECT due.week, due.model, coalesce(r.segment, q.segment, '(all)') AS segment, r.id, source,
         metric, coalesce(r.name, d.name) AS name, floor, ceiling,
         q.n >= min_n AND CASE
           WHEN source = 'observed' THEN labelled_share >= min_labelled
           WHEN source = 'expected' OR metric = 'missing_rate' THEN true
           ELSE d.n >= min_n AND d.reference_n >= min_n END AS ready,
         CASE source || ' ' || metric
           WHEN 'drift psi' THEN psi
           WHEN 'drift js_distance' THEN js_distance
           WHEN 'drift wasserstein_distance' THEN wasserstein_distance
           WHEN 'drift ks_distance' THEN ks_distance
           WHEN 'drift unseen_rate' THEN unseen_rate
           WHEN 'drift missing_rate' THEN missing_rate
           WHEN 'drift mean' THEN mean
           WHEN 'expected alert_rate' THEN alert_rate
           WHEN 'expected roc_auc' THEN expected_auc
           WHEN 'expected precision_score' THEN expected_precision
           WHEN 'expected recall_score' THEN expected_recall
           WHEN 'observed roc_auc' THEN roc_auc
           WHEN 'observed roc_auc_upper' THEN roc_auc_upper
           WHEN 'observed average_precision' THEN average_precision
           WHEN 'observed precision_score' THEN precision_score
           WHEN 'observed precision_upper' THEN precision_upper
           WHEN 'observed recall_score' THEN recall_score
           WHEN 'observed recall_upper' THEN recall_upper
           WHEN 'observed brier_score' THEN brier_score
           WHEN 'observed cost_per_row' THEN cost_per_row
         END AS value
  FROM due CROSS JOIN monitor_rules AS r
  LEFT JOIN quality AS q
    ON q.week = due.week AND q.model = due.model AND q.segment = coalesce(r.segment, q.segment)
  LEFT JOIN drift AS d
    ON source = 'drift' AND d.week = q.week AND d.model = q.model AND d.segment = q.segment
       AND d.name = coalesce(r.name, d.name))
SELECT week, model, segment, id, source, metric, name, value, floor, ceiling,
       CASE WHEN value IS NULL OR ready IS NOT TRUE THEN 'too little data'
            WHEN value < floor OR value > ceiling THEN 'alert'
            ELSE 'pass' END AS verdict
FROM measured
UNION ALL
SELECT week, model, segment, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'no policy'
FROM quality WHERE segment = '(all)' AND model NOT IN (SELECT model FROM monitor_policy);

-- Whatever did not pass. Late labels can change the verdict on an earlier week.
CREATE VIEW monitor_alerts AS SELECT * FROM monitor_checks WHERE verdict <> 'pass';
