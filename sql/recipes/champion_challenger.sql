-- Should `challenger` replace `score`? Reads predictions(id, label, score, challenger).
-- Each model gets its own cheapest threshold on one half of the rows (a false alarm costs 100 and
-- a miss 1,200), and they are compared on the other half. Only rows with both scores count.
WITH paired AS (
  SELECT as_label(label) AS label, as_number(score) AS score, as_number(challenger) AS challenger,
         kfold(id, 2) AS half
  FROM predictions WHERE as_number(score) IS NOT NULL AND as_number(challenger) IS NOT NULL),
locked AS (
  SELECT min_cost_threshold(label, score, 100, 1200) AS old_cut,
         min_cost_threshold(label, challenger, 100, 1200) AS new_cut
  FROM paired WHERE half = 0)
SELECT roc_auc_diff(label, challenger, score) AS auc_gain,
       roc_auc_diff_lower(label, challenger, score) AS auc_gain_lower,
       roc_auc_diff_upper(label, challenger, score) AS auc_gain_upper,
       expected_cost(label, score, old_cut, 100, 1200)
         - expected_cost(label, challenger, new_cut, 100, 1200) AS saving_per_row,
       recall_score(label, challenger, new_cut) - recall_score(label, score, old_cut) AS recall_gain,
       mcnemar_pvalue(label, challenger >= new_cut, score >= old_cut) FILTER (WHERE label = 1)
         AS recall_pvalue
FROM paired, locked WHERE half = 1;
