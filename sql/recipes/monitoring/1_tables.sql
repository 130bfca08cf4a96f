-- Run files 1 to 3 once, and 4 and 5 every day. docs/monitoring.md tells the story.
-- These tables are all that monitoring keeps: a day's rows can go once its labels have settled.

CREATE TABLE monitor_columns (
  day integer NOT NULL,
  name text NOT NULL,
  summary metric_summary NOT NULL,  -- a value or a category summary
  PRIMARY KEY (day, name)
);

CREATE TABLE monitor_labels (
  day integer NOT NULL PRIMARY KEY,
  n double precision NOT NULL,         -- rows, scored or not
  labelled double precision NOT NULL,  -- rows that the known labels stand for
  expected metric_summary,             -- every scored row, by its probability
  observed metric_summary              -- the rows whose label has come
);
