-- A 95% interval for the AUC where each user has several rows.
-- Reads user_predictions(user_id, label, score). A replicate draws users, not rows.
-- Any metric that a summary serves fits here. To compare two summaries, use cluster_gap.
-- Rows with no user are left out. NULL bounds mean too few users for an interval.
SELECT r.estimate, r.lower_bound, r.upper_bound
FROM (SELECT binary_summary_by(label, score, user_id) AS by_user
      FROM user_predictions WHERE trim(CAST(user_id AS text)) <> '') AS g,
     cluster_interval(g.by_user, 'roc_auc', 0.95) AS r;
