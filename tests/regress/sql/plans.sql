-- Scores 1 .. 20000, and the even ones are positive. The k-th positive beats k negatives, so the
-- AUC is (10000 * 10001 / 2) / 10000^2 = 0.50005. Above 15000 are 2500 of each label.
CREATE TABLE scored (label boolean, score float8) PARTITION BY RANGE (score);
CREATE TABLE low PARTITION OF scored FOR VALUES FROM (MINVALUE) TO (12000);
CREATE TABLE high PARTITION OF scored FOR VALUES FROM (12000) TO (MAXVALUE);
INSERT INTO scored SELECT i % 2 = 0, i FROM generate_series(1, 20000) AS i;
ANALYZE scored;

CREATE VIEW report AS
SELECT roc_auc(label, score), recall_score(label, score, 15001),
       total_cost(label, score, 15001, 1, 2)
FROM scored;

CREATE FUNCTION plan_has(words text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    plan text;
BEGIN
    EXECUTE 'EXPLAIN (FORMAT yaml) SELECT * FROM report' INTO plan;
    RETURN strpos(plan, words) > 0;
END $$;

SET max_parallel_workers_per_gather = 0;
SELECT plan_has('"Finalize"') AS partial, * FROM report;

SET enable_partitionwise_aggregate = on;
SELECT plan_has('"Finalize"') AS partial, * FROM report;

-- Each partition keeps to one threshold, so only the merge can see the change.
SELECT recall_score(label, score, CASE WHEN score < 12000 THEN 1 ELSE 2 END)
FROM scored;

RESET enable_partitionwise_aggregate;
SET max_parallel_workers_per_gather = 2;
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
SELECT plan_has('"Gather"') AND plan_has('"Finalize"') AS parallel, * FROM report;
