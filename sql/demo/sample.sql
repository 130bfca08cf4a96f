-- Twelve made-up rows with a column for every kind of argument. The reference runs on them.
CREATE TABLE sample (
  id integer, region text, weight double precision,
  -- two binary models, their hard decisions, and what a miss would cost
  label integer, score double precision, score_b double precision,
  predicted integer, predicted_b integer, amount double precision,
  -- three classes
  truth integer, decision integer, probabilities text, point text,
  -- a forecast, a baseline forecast, and the series' scale
  actual double precision, forecast double precision, baseline double precision,
  scale double precision,
  -- search results, ranked by score
  query text, relevance double precision
);

INSERT INTO sample VALUES
  (1,  'north', 1, 1, 0.9,  0.7,  1, 1, 20, 0, 0, '[0.7, 0.2, 0.1]', '[0, 1]', 12, 11, 10, 2, 'a', 3),
  (2,  'north', 2, 1, 0.8,  0.4,  1, 0, 5,  0, 0, '[0.5, 0.3, 0.2]', '[1, 0]', 15, 17, 12, 2, 'a', 0),
  (3,  'north', 1, 0, 0.7,  0.6,  1, 1, 8,  0, 1, '[0.3, 0.6, 0.1]', '[1, 2]', 9,  10, 15, 2, 'a', 2),
  (4,  'north', 3, 1, 0.6,  0.8,  1, 1, 12, 0, 0, '[0.8, 0.1, 0.1]', '[0, 0]', 20, 16, 9,  2, 'a', 1),
  (5,  'north', 1, 0, 0.3,  0.55, 0, 1, 3,  1, 1, '[0.2, 0.7, 0.1]', '[5, 5]', 18, 18, 20, 2, 'b', 0),
  (6,  'north', 2, 0, 0.1,  0.2,  0, 0, 9,  1, 2, '[0.1, 0.4, 0.5]', '[6, 4]', 14, 17, 18, 2, 'b', 1),
  (7,  'south', 1, 1, 0.85, 0.9,  1, 1, 30, 1, 1, '[0.1, 0.8, 0.1]', '[5, 6]', 40, 35, 38, 5, 'b', 0),
  (8,  'south', 1, 0, 0.6,  0.3,  1, 0, 4,  1, 0, '[0.5, 0.4, 0.1]', '[3, 3]', 44, 46, 40, 5, 'b', 2),
  (9,  'south', 2, 1, 0.4,  0.35, 0, 0, 15, 2, 2, '[0.1, 0.2, 0.7]', '[9, 0]', 37, 41, 44, 5, 'c', 1),
  (10, 'south', 1, 0, 0.35, 0.5,  0, 1, 6,  2, 2, '[0.2, 0.2, 0.6]', '[8, 1]', 52, 45, 37, 5, 'c', 0),
  (11, 'south', 3, 0, 0.2,  0.1,  0, 0, 7,  2, 1, '[0.2, 0.5, 0.3]', '[7, 3]', 48, 49, 52, 5, 'c', 3),
  (12, 'south', 1, 0, 0.05, 0.45, 0, 0, 2,  2, 2, '[0.3, 0.1, 0.6]', '[9, 1]', 45, 47, 48, 5, 'c', 0);

-- sets of classes
ALTER TABLE sample ADD COLUMN topics text;
ALTER TABLE sample ADD COLUMN guessed_topics text;
UPDATE sample SET
  topics = CASE truth WHEN 0 THEN '["art"]' WHEN 1 THEN '["art", "law"]' ELSE '["law", "tax"]' END,
  guessed_topics = CASE decision WHEN 0 THEN '["art", "tax"]' WHEN 1 THEN '["law"]' ELSE '[]' END;
