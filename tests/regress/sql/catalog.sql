-- The extension can go anywhere, and be installed by a database's owner.
SELECT trusted, relocatable FROM pg_available_extension_versions
WHERE name = 'sqlmetrics' AND installed;

CREATE TEMPORARY VIEW ours AS
SELECT p.* FROM pg_proc AS p
JOIN pg_depend ON objid = p.oid AND classid = 'pg_proc'::regclass AND deptype = 'e'
JOIN pg_extension AS e ON e.oid = refobjid AND extname = 'sqlmetrics';

-- Each of these lists what is at fault, so it must be empty.
SELECT proname AS not_parallel_safe FROM ours WHERE proparallel <> 's';
SELECT proname AS without_comment FROM ours
WHERE proname NOT LIKE 'sqlmetrics\_%' AND obj_description(oid, 'pg_proc') IS NULL;
SELECT proname AS without_full_support FROM ours JOIN pg_aggregate ON aggfnoid = oid
WHERE 0 IN (aggcombinefn::oid, aggserialfn::oid, aggdeserialfn::oid, aggminvtransfn::oid)
   OR aggfinalmodify <> 'r';

-- Metrics of the same arguments have one transition function, and so one state in a query.
SELECT count(*) AS metrics, count(DISTINCT aggtransfn::oid) AS states FROM pg_aggregate
WHERE aggfnoid IN ('roc_auc(bool, float8)'::regprocedure,
                   'average_precision(bool, float8)'::regprocedure,
                   'binary_summary(bool, float8)'::regprocedure,
                   'precision_score(bool, float8, float8)'::regprocedure,
                   'mcc(bool, float8, float8)'::regprocedure);
