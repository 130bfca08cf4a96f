-- Agree on these before anyone sees the test rows. The numbers here are made up for the demo.

-- What the threshold must do on validation rows. Leave a margin to the rules below.
CREATE TEMP TABLE gate_policy AS SELECT 0.13 AS min_precision, 100 AS daily_capacity;

CREATE TEMP TABLE gate_rules (
  id integer PRIMARY KEY,
  metric text NOT NULL,           -- any name that summary_metric knows, or one of the four below
  at_threshold boolean NOT NULL,  -- whether its first parameter is the locked threshold
  a double precision,             -- its other parameters
  b double precision,
  segment text,                   -- NULL for all rows
  per text CHECK (per = 'week'),  -- NULL for the whole period
  floor double precision,
  ceiling double precision,
  min_n integer NOT NULL,         -- of positives for recall, alerts for precision, or else labels
  CONSTRAINT a_rule_has_a_limit CHECK (floor IS NOT NULL OR ceiling IS NOT NULL)
);

-- busiest_day_alerts    the most alerts on one day, labelled or not
-- unscored_rows         rows with no score, which every other metric skips
-- observed_to_expected  positive rate / mean score, in each of `a` risk bands of equal size
-- cost_to_current       cost / that of today's rule, where a false alarm costs `a` and a miss `b`
INSERT INTO gate_rules VALUES
-- id  metric                  at_thr a     b     segment      per     floor ceiling min_n
  (1,  'recall_score',         true,  NULL, NULL, NULL,        NULL,   0.4,  NULL,   100),
  (2,  'recall_score',         true,  NULL, NULL, 'excellent', NULL,   0.2,  NULL,   20),
  (3,  'recall_score',         true,  NULL, NULL, 'good',      NULL,   0.2,  NULL,   20),
  (4,  'recall_score',         true,  NULL, NULL, 'fair',      NULL,   0.2,  NULL,   20),
  (5,  'recall_score',         true,  NULL, NULL, 'poor',      NULL,   0.2,  NULL,   20),
  (6,  'precision_score',      true,  NULL, NULL, NULL,        NULL,   0.1,  NULL,   100),
  (7,  'busiest_day_alerts',   true,  NULL, NULL, NULL,        NULL,   NULL, 110,    1000),
  (8,  'unscored_rows',        false, NULL, NULL, NULL,        NULL,   NULL, 0,      1000),
  (9,  'observed_to_expected', false, 4,    NULL, NULL,        NULL,   0.67, 1.5,    1000),
  (10, 'cost_to_current',      true,  100,  1200, NULL,        NULL,   NULL, 0.95,   1000),
  (11, 'normalized_cost',      true,  100,  1200, NULL,        NULL,   NULL, 0.9,    1000),
  (12, 'recall_score',         true,  NULL, NULL, NULL,        'week', 0.3,  NULL,   50);
