-- What monitoring keeps for each day and segment. Old rows can go once their labels have settled.
CREATE TABLE daily_metrics (
  day integer NOT NULL,
  segment text NOT NULL,      -- '' where it is missing
  n double precision,         -- rows scored
  labelled double precision,  -- rows that the known outcomes stand for
  cost double precision,      -- a sum, since a summary holds no cost for each row
  quality metric_summary,     -- labelled rows, weighted
  scores metric_summary,      -- all rows under the label 1, for drift
  PRIMARY KEY (day, segment)
);
