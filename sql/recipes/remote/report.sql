-- PostgreSQL. Metrics and intervals by region, from the views of connect.sql.
SELECT region, r.n, r.recall_score, r.recall_lower, r.recall_upper,
       r.roc_auc, r.roc_auc_lower, r.roc_auc_upper,
       summary_metric(summary, 'roc_auc_tie_bound') AS rounding_moves_auc_by_at_most
FROM region_summaries, binary_report(summary, 0.3) AS r
ORDER BY region;
