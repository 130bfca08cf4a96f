-- One picture of each kind, as a file name and its SVG.
CREATE TEMP VIEW plots AS
WITH segments AS (
  SELECT health, binary_summary(label, score) AS summary FROM predictions GROUP BY health),
models AS (
  SELECT 'logistic regression' AS model, binary_summary(label, score) AS summary FROM predictions
  UNION ALL SELECT 'boosted trees', binary_summary(label, challenger) FROM predictions),
decisions AS (
  SELECT class_summary(CASE label WHEN 1 THEN '10+ visits' ELSE 'fewer' END,
                       CASE WHEN score >= 0.1 THEN '10+ visits' ELSE 'fewer' END) AS summary
  FROM predictions)
SELECT 'roc.svg' AS file, plot_svg(summary, 'roc', health || ' health') AS svg FROM segments
UNION ALL SELECT 'precision_recall.svg', plot_svg(summary, 'precision_recall', model) FROM models
UNION ALL SELECT 'calibration.svg', plot_svg(summary, 'calibration', model) FROM models
UNION ALL SELECT 'confusion.svg', plot_svg(summary, 'confusion') FROM decisions;
