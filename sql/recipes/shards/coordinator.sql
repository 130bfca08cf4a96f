-- PostgreSQL. Run once on the coordinator, which holds no rows.
CREATE EXTENSION IF NOT EXISTS sqlmetrics;
CREATE EXTENSION IF NOT EXISTS postgres_fdw;

CREATE TABLE predictions (
  shard integer NOT NULL, region text, label boolean, score double precision
) PARTITION BY LIST (shard);

-- postgres_fdw sends a shard only whole aggregates. Grouping by the partition key makes each
-- summary one, even where a region has rows on several shards.
CREATE VIEW shard_summaries AS
SELECT shard, region, binary_summary(label, score) AS summary
FROM predictions
GROUP BY shard, region;
