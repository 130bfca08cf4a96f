-- The views of the main recipe, column for column, from counts and with the SQL-only edition.
-- Only monitor_drift.p_value is missing, and is always NULL.
--
-- Each view lists its lines first, and measures each in a LATERAL subquery. So a filter on the
-- period, model or segment saves the work of the lines that it leaves out.

CREATE VIEW monitor_lines AS
SELECT period, p.day, first_day, last_day, model, segment, sum(n) AS n
FROM monitor_periods AS p JOIN monitor_days AS d ON d.day BETWEEN first_day AND last_day
GROUP BY period, p.day, first_day, last_day, model, segment;

CREATE VIEW monitor_labelled AS
SELECT * FROM monitor_counts WHERE label <> 'NaN' AND score <> 'NaN' AND weight > 0;

-- The 95% bound of an AUC towards `far`, which is 0 or 1, as the extension gives it. It is DeLong's,
-- but where few rows are out of order it also takes in Newcombe's score interval, found by bisection.
CREATE FUNCTION monitor_auc_bound(auc float8, variance float8, p float8, n float8, far float8)
RETURNS float8 STRICT IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
  z CONSTANT float8 := 1.959963984540054;
  delong CONSTANT float8 := greatest(0, least(1, auc + (2 * far - 1) * z * sqrt(variance)));
  near float8 := auc;
  t float8;
BEGIN
  IF variance > 1e-30 AND least(p, n) * least(auc, 1 - auc) >= 5 - 1e-9 THEN
    RETURN delong;
  END IF;
  FOR step IN 1..53 LOOP
    t := (near + far) / 2;
    IF (auc - t) ^ 2 * p * n
       <= z * z * t * (1 - t) * (1 + ((p + n) / 2 - 1) * ((1 - t) / (2 - t) + t / (1 + t))) THEN
      near := t;
    ELSE
      far := t;
    END IF;
  END LOOP;
  RETURN CASE WHEN abs(near - auc) > abs(delong - auc) THEN near ELSE delong END;
END $$;

CREATE VIEW monitor_quality AS
SELECT period, day, first_day, last_day, model, segment, threshold,
       n, labelled, labelled / n AS labelled_share, positives, roc_auc,
       monitor_auc_bound(roc_auc, variance, positives, labelled - positives, 0) AS roc_auc_lower,
       monitor_auc_bound(roc_auc, variance, positives, labelled - positives, 1) AS roc_auc_upper,
       roc_auc_tie_bound, average_precision,
       precision_score, wilson_lower(hits, tp + fp) AS precision_lower,
       wilson_upper(hits, tp + fp) AS precision_upper,
       recall_score, wilson_lower(hits, tp + fn) AS recall_lower,
       wilson_upper(hits, tp + fn) AS recall_upper,
       brier_score, cost_per_row, alert_rate, expected_auc, expected_precision, expected_recall
FROM monitor_lines AS line LEFT JOIN monitor_policy USING (model)
LEFT JOIN LATERAL (
  SELECT coalesce(sum(weight), 0) AS labelled, coalesce(sum(label * weight), 0) AS positives,
         roc_auc(label, score, weight ORDER BY score DESC),
         average_precision(label, score, weight ORDER BY score DESC),
         precision_score(label, score, threshold, weight), recall_score(label, score, threshold, weight),
         true_positives(label, score, threshold, weight) AS tp,
         false_positives(label, score, threshold, weight) AS fp,
         false_negatives(label, score, threshold, weight) AS fn,
         CASE WHEN NOT bool_or(weighted) THEN true_positives(label, score, threshold, weight) END AS hits,
         brier_score(label, score, weight),
         expected_cost(label, score, threshold, cost, cost, coalesce(priced, weight)) AS cost_per_row
  FROM (SELECT label, score, sum(weight) AS weight, bool_or(weighted) AS weighted,
               nullif(sum(priced), 0) AS priced, sum(cost) / nullif(sum(priced), 0) AS cost
        FROM monitor_labelled
        WHERE (model, segment) = (line.model, line.segment) AND day BETWEEN first_day AND last_day
        GROUP BY label, score) AS cells) AS observed ON true
-- A row's placement is the share of its pairs with the other label that are in the right order.
-- DeLong's variance of the AUC is that of the positives' mean placement, plus the negatives'.
LEFT JOIN LATERAL (
  SELECT sum(pos * neg) / nullif(2 * sum(pos) * sum(neg), 0) AS roc_auc_tie_bound,
         CASE WHEN least(sum(pos), sum(neg)) >= 2 AND NOT bool_or(weighted) THEN
           sum(pos * (negatives_below - roc_auc) ^ 2) / (sum(pos) * (sum(pos) - 1))
           + sum(neg * (positives_above - roc_auc) ^ 2) / (sum(neg) * (sum(neg) - 1)) END AS variance
  FROM (SELECT pos, neg, weighted,
               1 - (sum(neg) OVER down - neg / 2) / nullif(sum(neg) OVER (), 0) AS negatives_below,
               (sum(pos) OVER down - pos / 2) / nullif(sum(pos) OVER (), 0) AS positives_above
        FROM (SELECT score, sum(label * weight) AS pos, sum((1 - label) * weight) AS neg,
                     bool_or(weighted) AS weighted
              FROM monitor_labelled
              WHERE (model, segment) = (line.model, line.segment) AND day BETWEEN first_day AND last_day
              GROUP BY score) AS scores
        WINDOW down AS (ORDER BY score DESC)) AS placements) AS spread ON true
-- A row with the probability p counts as p of a positive and 1 - p of a negative.
LEFT JOIN LATERAL (
  SELECT alert_rate(label, score, threshold, weight),
         roc_auc(label, score, weight ORDER BY score DESC) AS expected_auc,
         precision_score(label, score, threshold, weight) AS expected_precision,
         recall_score(label, score, threshold, weight) AS expected_recall
  FROM (SELECT score, sum(n) AS scored, sum(probability) AS likely FROM monitor_counts
        WHERE (model, segment) = (line.model, line.segment) AND day BETWEEN first_day AND last_day
        GROUP BY score) AS scores,
       LATERAL (VALUES (true, likely), (false, scored - likely)) AS parts (label, weight)
) AS expected ON true;

-- The slack lets 7 rows of 10 meet 0.7 at any weight.
CREATE VIEW monitor_curves AS
SELECT day AS week, model, segment, x, recall_at_fpr, precision_at_recall
FROM monitor_lines AS line, LATERAL (
  SELECT x,
         CASE WHEN count(recall + fpr) > 0
              THEN coalesce(max(recall) FILTER (WHERE fpr <= x * (1 + 1e-12)), 0) END AS recall_at_fpr,
         max(precision_score) FILTER (WHERE recall >= x * (1 - 1e-12)) AS precision_at_recall
  FROM (SELECT step::float8 / 100 AS x FROM generate_series(0, 100) AS step) AS grid
  LEFT JOIN (
    SELECT sum(pos) OVER down / nullif(sum(pos) OVER (), 0) AS recall,
           sum(neg) OVER down / nullif(sum(neg) OVER (), 0) AS fpr,
           sum(pos) OVER down / sum(pos + neg) OVER down AS precision_score
    FROM (SELECT score, sum(label * weight) AS pos, sum((1 - label) * weight) AS neg
          FROM monitor_labelled
          WHERE (model, segment) = (line.model, line.segment) AND day BETWEEN first_day AND last_day
          GROUP BY score) AS scores
    WINDOW down AS (ORDER BY score DESC)) AS points ON true
  GROUP BY x) AS curves
WHERE period = 'week';

CREATE VIEW monitor_calibration AS
SELECT day AS week, model, segment, (bin::float8 - 0.5) / 20 AS x,
       bins.n, mean_score, positives / bins.n AS positive_rate,
       wilson_lower(positives, trials) AS rate_lower, wilson_upper(positives, trials) AS rate_upper
FROM monitor_lines AS line, LATERAL (
  SELECT greatest(1, ceil(score::numeric * 20)) AS bin, sum(weight) AS n,
         sum(weight * greatest(0, score)) / sum(weight) AS mean_score, sum(label * weight) AS positives,
         CASE WHEN NOT bool_or(bool_or(weighted)) OVER () THEN sum(weight) END AS trials
  FROM monitor_labelled
  WHERE (model, segment) = (line.model, line.segment) AND day BETWEEN first_day AND last_day
  GROUP BY 1) AS bins
WHERE period = 'week';

-- Below, a is the reference period and b is the week; p and q are their shares of the rows.
CREATE VIEW monitor_drift AS
SELECT week, model, segment, name, d.*
FROM (SELECT DISTINCT p.day AS week, last_day, model, segment, name
      FROM monitor_periods AS p
      JOIN (SELECT DISTINCT day, model, segment, name FROM monitor_values) AS stored
        ON stored.day BETWEEN first_day AND last_day
      WHERE period = 'week') AS line
LEFT JOIN monitor_policy USING (model)
LEFT JOIN LATERAL (
  WITH counts AS (
    SELECT nullif(number, 'NaN') AS number, category, number <> 'NaN' OR category <> '' AS present,
           coalesce(sum(n) FILTER (WHERE day BETWEEN reference_from AND reference_to), 0) AS a,
           coalesce(sum(n) FILTER (WHERE day BETWEEN week AND last_day), 0) AS b
    FROM monitor_values
    WHERE (model, segment, name) = (line.model, line.segment, line.name)
      AND (day BETWEEN reference_from AND reference_to OR day BETWEEN week AND last_day)
    GROUP BY number, category),
  totals AS (
    SELECT sum(a * present::int) AS reference_n, sum(b * present::int) AS n,
           sum(a * (NOT present)::int) / sum(a) AS reference_missing_rate,
           sum(b * (NOT present)::int) / sum(b) AS missing_rate
    FROM counts HAVING sum(a) > 0),
  shares AS (
    SELECT number, category, lead(number) OVER up - number AS step,
           a / nullif(reference_n, 0) AS p, sum(a) OVER up / nullif(reference_n, 0) AS p_so_far,
           b / nullif(n, 0) AS q, sum(b) OVER up / nullif(n, 0) AS q_so_far,
           -- How many of the reference's nine deciles are below this number, and up to it.
           least(9, floor(10 * (sum(a) OVER up - a) / nullif(reference_n, 0))) AS edges_below,
           least(9, floor(10 * sum(a) OVER up / nullif(reference_n, 0))) AS edges_so_far
    FROM counts, totals WHERE present WINDOW up AS (ORDER BY number)),
  -- A category is a bin, and so is a number that is several deciles.
  bins AS (
    SELECT sum(p) AS p, sum(q) AS q FROM shares
    GROUP BY category, CASE WHEN category = '' THEN 2 * edges_below + (edges_so_far > edges_below + 1)::int END
    HAVING sum(p + q) > 0),
  binned AS (
    SELECT sum((q1 - p1) * ln(q1 / p1)) AS psi,
           sqrt(abs(sum(p * ln(2 * p1 / (p + q)) + q * ln(2 * q1 / (p + q)))) / 2) AS js_distance
    FROM bins, LATERAL (SELECT coalesce(nullif(p, 0), least(1e-4, q / 10)) AS p1,
                               coalesce(nullif(q, 0), least(1e-4, p / 10)) AS q1) AS above_zero),
  exact AS (
    SELECT sum(p * number) AS reference_mean, sum(q * number) AS mean,
           sum(abs(p_so_far - q_so_far) * coalesce(step, 0 * number)) AS wasserstein_distance,
           max(abs(p_so_far - q_so_far)) FILTER (WHERE category = '') AS ks_distance,
           sum(q * (p = 0 AND (category <> '' OR p_so_far IN (0, 1)))::int) AS unseen_rate
    FROM shares)
  SELECT reference_n, n, reference_missing_rate, missing_rate, reference_mean, mean, psi, js_distance,
         wasserstein_distance, ks_distance, unseen_rate, NULL::float8 AS p_value
  FROM totals, binned, exact) AS d ON true;
