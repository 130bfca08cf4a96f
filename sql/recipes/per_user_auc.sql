-- Does the model order each user's own rows well? Reads user_predictions(user_id, label, score).
-- The pooled AUC also rewards telling users apart, which no user sees. A user with one class has
-- no AUC and is left out, so report how many remain.
SELECT count(DISTINCT user_id) AS users,
       (SELECT count(auc) FROM (SELECT group_auc(label, score, user_id) AS auc
                                FROM user_predictions GROUP BY user_id) AS each_user)
         AS users_with_both_classes,
       group_auc(label, score, user_id) AS mean_auc,
       group_auc(label, score, user_id, 'weighted') AS row_weighted_auc,
       roc_auc(label, score) AS pooled_auc
FROM user_predictions;
