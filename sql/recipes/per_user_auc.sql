-- Does the model order each user's own rows well? Reads user_predictions(user_id, label, score).
-- The pooled AUC also rewards telling users apart, which no user sees. A user with one class has
-- no AUC and is left out, so report how many remain.
WITH users AS (
  SELECT roc_auc(label, score) AS auc, count(label + score) AS n,
         binary_summary(label, score) AS summary
  FROM user_predictions GROUP BY user_id)
SELECT count(*) AS users, count(auc) AS users_with_both_classes, avg(auc) AS mean_auc,
       sum(n * auc) / sum(n) FILTER (WHERE auc IS NOT NULL) AS row_weighted_auc,
       summary_metric(merge_summaries(summary), 'roc_auc') AS pooled_auc
FROM users;
