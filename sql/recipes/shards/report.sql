-- PostgreSQL. Run on the coordinator: metrics for each region and overall, from every shard.
-- Without this setting the answers are the same, but every row crosses the network.
SET enable_partitionwise_aggregate = on;

SELECT overall, region,
       summary_metric(summary, 'roc_auc') AS roc_auc,
       summary_metric(summary, 'average_precision') AS average_precision,
       -- At the threshold 0.3, where a false alarm costs 1 and a miss costs 20.
       summary_metric(summary, 'expected_cost', 0.3, 1, 20) AS expected_cost
FROM (SELECT grouping(region) = 1 AS overall, region, merge_summaries(summary) AS summary
      FROM shard_summaries
      GROUP BY ROLLUP (region)) AS merged
ORDER BY overall, region;
