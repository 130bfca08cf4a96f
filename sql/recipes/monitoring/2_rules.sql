-- Edit this file to say what to compare with, and when to raise an alert. These numbers suit the
-- example data. You can change the rows at any time, and the views apply them to all stored days.

-- A row for each model. When you retire a model, delete its row.
CREATE TABLE monitor_policy (
  model text NOT NULL PRIMARY KEY,
  reference_from date NOT NULL,            -- the first and last day that drift is measured against
  reference_to date NOT NULL,
  threshold double precision NOT NULL,     -- rows are flagged from this score up
  min_labelled double precision NOT NULL,  -- the share of a week's labels that observed rules wait for
  CONSTRAINT the_reference_is_two_iso_dates_in_order CHECK ((
    reference_from = date(reference_from) AND reference_to = date(reference_to)
    AND reference_from <= reference_to) IS TRUE),
  -- Stored scores keep three significant digits, so only such a threshold is exact.
  CONSTRAINT a_threshold_has_three_digits CHECK (threshold = coarse_score(threshold, 3))
);
INSERT INTO monitor_policy VALUES
  ('logistic', '2025-03-03', '2025-03-09', 0.08, 0.8),
  ('trees',    '2025-03-03', '2025-03-09', 0.08, 0.8);

-- Each rule is judged for each model and week.
CREATE TABLE monitor_rules (
  id integer PRIMARY KEY,
  source text NOT NULL,
  metric text NOT NULL,
  name text,               -- the column that a drift rule watches, or NULL for each
  segment text,            -- one segment, '(all)' for all rows together, or NULL for each of these
  floor double precision,
  ceiling double precision,
  min_n integer NOT NULL,  -- the fewest rows to judge on
  CONSTRAINT a_monitor_rule_has_a_limit CHECK (floor IS NOT NULL OR ceiling IS NOT NULL),
  CONSTRAINT only_drift_names_a_column CHECK (source = 'drift' OR name IS NULL),
  CONSTRAINT the_source_has_such_a_metric CHECK (
    source = 'drift' AND metric IN ('psi', 'js_distance', 'wasserstein_distance', 'ks_distance',
                                    'unseen_rate', 'missing_rate', 'mean')
    OR source = 'expected' AND metric IN ('alert_rate', 'roc_auc', 'precision_score', 'recall_score')
    OR source = 'observed' AND metric IN (
      'roc_auc', 'roc_auc_upper', 'average_precision', 'precision_score', 'precision_upper',
      'recall_score', 'recall_upper', 'brier_score', 'cost_per_row'))
);
-- A small segment's AUC moves a lot by chance. So rule 7 alerts only if its whole interval is low.
INSERT INTO monitor_rules VALUES
-- id source      metric             name       segment  floor ceiling min_n
  (1, 'drift',    'psi',             NULL,      '(all)', NULL, 0.2,    300),
  (2, 'drift',    'missing_rate',    NULL,      '(all)', NULL, 0.01,   300),
  (3, 'drift',    'unseen_rate',     'segment', '(all)', NULL, 0.01,   300),
  (4, 'expected', 'alert_rate',      NULL,      '(all)', 0.05, 0.25,   300),
  (5, 'expected', 'precision_score', NULL,      '(all)', 0.1,  NULL,   300),
  (6, 'observed', 'roc_auc',         NULL,      '(all)', 0.55, NULL,   300),
  (7, 'observed', 'roc_auc_upper',   NULL,      NULL,    0.6,  NULL,   300);
