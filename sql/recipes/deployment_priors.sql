-- What will a threshold do where positives are rarer or commoner than in the test rows?
-- Reads predictions(label, score). It assumes that only the share of each class changes, so recall
-- stays put. Rows are flagged from 0.08 up; a false alarm costs 100 and a miss 1,200.
WITH priors(prior) AS (VALUES (0.01), (0.05), (0.2)),
tested AS (SELECT binary_summary(label, score) AS summary FROM predictions),
deployed AS (SELECT prior, with_priors(summary, prior) AS summary FROM tested, priors)
SELECT prior, summary_metric(summary, 'precision_score', 0.08) AS precision_score,
       1000 * summary_metric(summary, 'alert_rate', 0.08) AS alerts_per_1000,
       -- Above 1, flagging every row or none is cheaper than the model.
       summary_metric(summary, 'normalized_cost', 0.08, 100, 1200) AS normalized_cost,
       summary_metric(summary, 'min_cost_threshold', 100, 1200) AS cheapest_threshold
FROM deployed ORDER BY prior;
