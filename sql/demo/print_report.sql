-- Lays the report out to fit a terminal. printf is SQLite's.
SELECT health, printf('%d', n) AS n, printf('%d', skipped) AS skipped,
       printf('%d', positives) AS positives, printf('%.3f', positive_rate) AS positive_rate,
       printf('%d', tp) AS tp, printf('%d', fp) AS fp, printf('%d', fn) AS fn, printf('%d', tn) AS tn
FROM report ORDER BY report.n;
.print
SELECT health,
       printf('%.3f (%.3f-%.3f)', precision_score, precision_lower, precision_upper) AS "precision (95%)",
       printf('%.3f (%.3f-%.3f)', recall_score, recall_lower, recall_upper) AS "recall (95%)",
       printf('%.3f (%.3f-%.3f)', roc_auc, roc_auc_lower, roc_auc_upper) AS "auc (95%)"
FROM report ORDER BY n;
.print
SELECT health, printf('%.3f', accuracy) AS accuracy, printf('%.3f', balanced_accuracy) AS balanced,
       printf('%.3f', specificity) AS specificity, printf('%.3f', f1_score) AS f1,
       printf('%.3f', mcc) AS mcc, printf('%.3f', average_precision) AS ap,
       printf('%.3f', brier_score) AS brier, printf('%.3f', log_loss) AS log_loss
FROM report ORDER BY n;
