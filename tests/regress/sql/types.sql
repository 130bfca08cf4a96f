-- Every ordinary type of number resolves to an overload. Three of the four pairs are in order.
CREATE TABLE typed AS
SELECT y = 1 AS flag, y::smallint AS small, y::bigint AS big, y::numeric AS exact,
       s::real AS single, s::numeric(4, 2) AS decimals, (s * 100)::integer AS percent
FROM (VALUES (0, 0.1), (0, 0.4), (1, 0.35), (1, 0.8)) AS t(y, s);

SELECT roc_auc(flag, single) AS a, roc_auc(small, decimals) AS b, roc_auc(big, percent) AS c,
       roc_auc(exact, single, 2) AS d, accuracy(flag, big) AS e, accuracy(small, flag) AS f
FROM typed;

SELECT confusion_matrix(flag, decimals, '0.38') ->> 'fp' AS fp,
       pg_typeof(confusion_matrix(flag, flag)) AS matrix,
       pg_typeof(true_positives(flag, flag)) AS count
FROM typed;

-- Errors name the argument, show the value and say what to write.
SELECT roc_auc(big + 1, single) FROM typed;
\echo :LAST_ERROR_SQLSTATE
SELECT accuracy(flag, decimals) FROM typed;
SELECT brier_score(flag, percent) FROM typed;
SELECT roc_auc(flag, single, 1e51) FROM typed;
\echo :LAST_ERROR_SQLSTATE
