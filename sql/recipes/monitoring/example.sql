-- Four weeks of two models, to try the recipe on. It reads the demo's table `predictions`, whose
-- labels, scores and groups are real. The times, delays and amounts are made up, and so are two
-- faults. From March 17, the model 'logistic' scores the free plan at random. From March 24, the
-- amounts double.

CREATE TABLE scored AS
WITH models (model) AS (VALUES ('logistic'), ('trees')),
dated AS (SELECT *, 3 + id % 28 AS day FROM predictions)
SELECT id, model, date('2025-03-' || substr(CAST(100 + day AS text), 2)) AS scored_at,
       plan AS segment, health, (200 + id * 37 % 1999) * (1 + day / 24) AS amount,
       CASE WHEN model = 'trees' THEN challenger
            WHEN plan = 'free' AND day >= 17 THEN (200 + id * 7919 % 997) / 10000.0
            ELSE score END AS score
FROM dated, models;

-- An outcome takes up to two days, and today is March 30.
CREATE TABLE outcomes AS SELECT id, label FROM predictions WHERE 3 + id % 28 + id % 3 <= 30;
