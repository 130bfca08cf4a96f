-- Flag a patient at a risk of 0.1. A false alarm costs 100, and a miss 900.
SELECT health, count(*) AS n,
       round(CAST(precision_score(label, score, 0.1) AS numeric), 3) AS "precision",
       round(CAST(recall_score(label, score, 0.1) AS numeric), 3) AS recall,
       round(CAST(roc_auc(label, score) AS numeric), 3) AS auc,
       round(CAST(average_precision(label, score) AS numeric), 3) AS avg_precision,
       round(CAST(brier_score(label, score) AS numeric), 3) AS brier,
       round(CAST(expected_cost(label, score, 0.1, 100, 900) AS numeric), 1) AS cost
FROM predictions GROUP BY health ORDER BY n DESC;
