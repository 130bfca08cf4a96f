-- What to compare with, and when to raise an alert. The numbers here are made up for the demo.

CREATE TABLE monitor_policy (
  id integer PRIMARY KEY CHECK (id = 1),
  first_day integer NOT NULL,             -- of the reference period
  last_day integer NOT NULL,
  threshold double precision NOT NULL,    -- from which rows are flagged
  min_labelled double precision NOT NULL  -- the share of a week that true quality waits for
);
INSERT INTO monitor_policy VALUES (1, 0, 6, 0.08, 0.8);

-- drift     a column of drift_report, for the named column of the data, or for each if NULL
-- expected  any metric that summary_metric knows, estimated without labels
-- observed  the same, from the labels
CREATE TABLE monitor_rules (
  id integer PRIMARY KEY,
  source text NOT NULL CHECK (source IN ('drift', 'expected', 'observed')),
  metric text NOT NULL,
  name text,
  at_threshold boolean NOT NULL,  -- whether the metric takes the threshold
  floor double precision,
  ceiling double precision,
  min_n integer NOT NULL,         -- rows in the week
  CONSTRAINT a_monitor_rule_has_a_limit CHECK (floor IS NOT NULL OR ceiling IS NOT NULL),
  CONSTRAINT only_drift_names_a_column CHECK (source = 'drift' OR name IS NULL),
  CONSTRAINT drift_has_such_a_metric CHECK (source <> 'drift' OR metric IN (
    'psi', 'js_distance', 'wasserstein_distance', 'ks_distance', 'unseen_rate', 'missing_rate',
    'mean'))
);
INSERT INTO monitor_rules VALUES
-- id source      metric             name       at_thr floor ceiling min_n
  (1, 'drift',    'psi',             NULL,      false, NULL, 0.2,    300),
  (2, 'drift',    'missing_rate',    NULL,      false, NULL, 0.01,   300),
  (3, 'drift',    'unseen_rate',     'segment', false, NULL, 0.01,   300),
  (4, 'expected', 'alert_rate',      NULL,      true,  0.05, 0.25,   300),
  (5, 'expected', 'precision_score', NULL,      true,  0.1,  NULL,   300),
  (6, 'observed', 'roc_auc',         NULL,      false, 0.55, NULL,   300);
