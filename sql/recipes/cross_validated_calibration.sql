-- Which calibrator, if any, helps on rows that it has not seen? Reads predictions(id, label, score).
-- Each is fitted on four folds and applied to the fifth. If rows share a person, fold on that key.
-- A fit can be NULL; its rows then keep their score, and `uncalibrated` counts them.
WITH methods(method) AS (VALUES ('affine'), ('temperature'), ('isotonic')),
folds(fold) AS (VALUES (0), (1), (2), (3), (4)),
fits AS MATERIALIZED (
  SELECT method, fold, fit_calibrator(label, score, method) AS calibrator
  FROM methods CROSS JOIN folds LEFT JOIN predictions ON kfold(id, 5) <> fold
  GROUP BY method, fold),
held_out AS (
  -- A subquery, since after a join every row would carry a calibrator through the sort.
  SELECT method, label, as_number(score) AS score,
         calibrate((SELECT calibrator FROM fits WHERE method = m.method AND fold = kfold(id, 5)),
                   score) AS calibrated
  FROM methods AS m CROSS JOIN predictions)
SELECT method, count(score) - count(calibrated) AS uncalibrated,
       log_loss(label, score) AS log_loss_before,
       log_loss(label, coalesce(calibrated, score)) AS log_loss_after,
       brier_score(label, score) AS brier_before,
       brier_score(label, coalesce(calibrated, score)) AS brier_after
FROM held_out GROUP BY method ORDER BY method;
