-- For the SQL-only edition, which has no summaries, these tables keep counts. They are all that
-- monitoring keeps, so a day's rows can go once its labels have settled. Every row counts under its
-- own segment, and again under the segment '(all)'.
-- A key cannot hold NULL, so a missing number is NaN here, and a missing category is ''.

CREATE TABLE monitor_days (
  day date NOT NULL,
  model text NOT NULL,
  segment text NOT NULL,
  n float8 NOT NULL,  -- rows, scored or not
  PRIMARY KEY (day, model, segment)
);

CREATE TABLE monitor_counts (
  day date NOT NULL,
  model text NOT NULL,
  segment text NOT NULL,
  label float8 NOT NULL,
  score float8 NOT NULL      -- rounded down to three significant digits
    CONSTRAINT a_score_is_a_probability CHECK (score BETWEEN -1e-4 AND 1 OR score = 'NaN'),
  n float8 NOT NULL,
  probability float8,        -- the sum of the exact scores: how many positives to expect
  weight float8 NOT NULL,
  weighted boolean NOT NULL, -- whether a weight was neither 0 nor 1, which rules out intervals
  cost float8,               -- what mistakes on all these rows would cost
  priced float8,             -- the weight of those rows that have that cost
  PRIMARY KEY (model, segment, day, label, score)
);

CREATE TABLE monitor_values (
  day date NOT NULL,
  model text NOT NULL,
  segment text NOT NULL,
  name text NOT NULL,
  number float8 NOT NULL
    CONSTRAINT a_watched_number_is_finite CHECK (abs(number) <= 1e100 OR number = 'NaN'),
  category text NOT NULL,
  n float8 NOT NULL,
  PRIMARY KEY (model, segment, name, day, number, category)
);
