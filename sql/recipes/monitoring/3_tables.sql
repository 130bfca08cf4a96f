-- These tables are all that monitoring keeps, so a day's rows can go once its labels have settled.
-- Every row counts under its own segment, and again under the segment '(all)'.

CREATE TABLE monitor_days (
  day date NOT NULL CONSTRAINT a_day_is_an_iso_date CHECK (day >= '1900-01-01'),
  model text NOT NULL,
  segment text NOT NULL,
  n double precision NOT NULL,  -- rows, scored or not
  expected metric_summary,      -- every scored row, by its probability
  observed metric_summary,      -- the rows whose label has come
  costs metric_summary,         -- the same, each weighted by what a mistake on it would cost
  priced_positives double precision NOT NULL,  -- the weights of those rows that have that cost
  priced_negatives double precision NOT NULL,
  PRIMARY KEY (day, model, segment)
);

CREATE TABLE monitor_columns (
  day date NOT NULL,
  model text NOT NULL,
  segment text NOT NULL,
  name text NOT NULL,
  summary metric_summary NOT NULL,  -- a value or a category summary
  PRIMARY KEY (day, model, segment, name)
);
