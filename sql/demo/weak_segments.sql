-- Where does the model fail? Search four columns, alone and in pairs and threes. A person has
-- several rows, so the p-values are too small: keep only the surest findings.
CREATE TEMP TABLE cells AS
SELECT binary_summary_by(label, score, json_object(
         'health', health, 'plan', plan, 'limitation', limitation, 'diseases', diseases)) AS summary
FROM predictions;

WITH found AS (
  SELECT 'roc_auc' AS metric, w.* FROM cells, weak_segments(cells.summary, 'roc_auc') AS w
  UNION ALL
  SELECT 'recall', w.* FROM cells, weak_segments(cells.summary, 'recall_score', 0.1) AS w
  UNION ALL
  SELECT 'false alarms', w.* FROM cells, weak_segments(cells.summary, 'false_positive_rate', 0.1) AS w)
SELECT metric, segment, printf('%d', n) AS n, printf('%.3f', value) AS value,
       printf('%.3f', rest) AS rest, printf('%.0e', p_value) AS p_value
FROM found WHERE place <= 2 AND found.p_value < 1e-4;
