-- Should `challenger` replace `score`? Reads predictions(id, label, score, challenger).
-- Each model gets its own cheapest threshold on one half of the rows (a false alarm costs 100 and
-- a miss 1,200), and they are compared on the other half. Only rows with both scores count.
-- A gap is the challenger's value minus the champion's. Trust it where its bounds leave out 0.
WITH paired AS (
  SELECT id, as_label(label) AS label, as_number(score) AS score,
         as_number(challenger) AS challenger, kfold(id, 2) AS half
  FROM predictions WHERE as_number(score) IS NOT NULL AND as_number(challenger) IS NOT NULL),
locked AS (
  SELECT min_cost_threshold(label, score, 100, 1200) AS old_cut,
         min_cost_threshold(label, challenger, 100, 1200) AS new_cut
  FROM paired WHERE half = 0),
-- Where a user has several rows, put the user in place of id, here and in kfold.
tested AS (
  SELECT binary_summary_by(label, score, id) AS old_scores,
         binary_summary_by(label, challenger, id) AS new_scores,
         binary_summary_by(label, CAST(score >= old_cut AS int), id) AS old_flags,
         binary_summary_by(label, CAST(challenger >= new_cut AS int), id) AS new_flags
  FROM paired, locked WHERE half = 1)
SELECT 'roc_auc' AS metric, r.*
FROM tested, cluster_gap(old_scores, new_scores, 'roc_auc', 0.95) AS r
UNION ALL
SELECT 'recall_score', r.*
FROM tested, cluster_gap(old_flags, new_flags, 'recall_score', 0.95, 1) AS r
UNION ALL
SELECT 'expected_cost', r.*
FROM tested, cluster_gap(old_flags, new_flags, 'expected_cost', 0.95, 1, 100, 1200) AS r;
