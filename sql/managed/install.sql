-- sqlmetrics in plain SQL and PL/pgSQL, for servers that load no C. See docs/managed.md.
--
-- It creates only functions and aggregates, in the first schema of the search path, and reads no
-- table. Being one statement, it installs whole or not at all. It can be run again under views.
--
-- No function here calls another, since it would have to name their schema, which can be renamed.
-- Parts 1 to 4 are pieces of code, and parts 5 and 6 put each function together from them.
-- `make generate` writes whatever is marked as coming from the catalogue.
DO $install$
DECLARE
-- From the catalogue: version
version CONSTANT text := '0.3.0';
-- End of version
pure CONSTANT text := 'IMMUTABLE PARALLEL SAFE';

-- 1. Arithmetic -----------------------------------------------------------------------------------

-- The first * the second / the third, or 0 where that would underflow, which would be an error.
times CONSTANT text := $$
  (CASE WHEN (%2$s) > 1e-100 AND abs(%1$s) > 1e-100 THEN (%1$s) * ((%2$s) / (%3$s))
        WHEN (%1$s) = 0 OR (%2$s) = 0 THEN 0
        WHEN least(ln(abs(%1$s)), 0) + ln(%2$s) - ln((%3$s)::float8) < -744 THEN 0
        ELSE (%1$s) * ((%2$s) / (%3$s)) END) $$;

-- Formulas work in numerics, which cannot overflow or underflow. This brings a result back.
as_float CONSTANT text := $$
  (SELECT CASE WHEN x > 1.79e308 THEN 'Infinity' ELSE round(x, 323)::float8 END
   FROM (SELECT %s) AS result (x)) $$;

-- 2. The state of decisions, losses and forecasts -------------------------------------------------
-- An array: 1 to 4 are the weights of TN, FP, FN and TP, and 5 to 8 their weighted costs or losses.
-- A forecast counts under 1 if it is too low, and else under 2. The weights of the negatives and
-- the positives that lack their cost are 9 and 10. The threshold is 11 and beta is 12: NULL before
-- the first row, and NaN for a NULL. In a window, 13 to 22 are the peaks of the first ten.

no_rows CONSTANT text := '{0,0,0,0,0,0,0,0,0,0}';
decide CONSTANT text := 'cell := 1 + 2 * label + (score >= threshold)::int;';
count_row CONSTANT text := 's[cell] := s[cell] + weight;';
charge_row CONSTANT text :=
  count_row || 's[4 + cell] := s[4 + cell] + ' || format(times, 'weight', 'price', 1) || ';';

-- Stores a parameter, which must be what it was before. Takes its place, value, name and hint.
keep CONSTANT text := $$
  IF s[%1$s] <> %2$s THEN
    RAISE '%3$s must be the same on every row of a group, got %% and %%',
      replace(s[%1$s]::text, 'NaN', 'NULL'), replace(%2$s::text, 'NaN', 'NULL')
      USING ERRCODE = '22023', HINT = %4$L;
  END IF;
  s[%1$s] := coalesce(s[%1$s], %2$s); $$;
usual_advice CONSTANT text := 'check the order of the arguments, or GROUP BY it too';

-- Takes the row in s out of a window's state, $1. That leaves the rounding of the larger sum behind.
-- So once a sum is below a hundredth of its peak this gives up, and the frame is added up afresh.
subtract CONSTANT text := $$
  FOR i IN 1..10 LOOP
    CONTINUE WHEN s[i] = 0;
    $1[12 + i] := greatest($1[12 + i], $1[i]);
    $1[i] := $1[i] - s[i];
    IF 100 * $1[i] < $1[12 + i] THEN
      RETURN NULL;
    END IF;
  END LOOP;
  RETURN $1; $$;

-- What the formulas see. It has no row if a parameter is NULL, or no row of a label had its cost.
cells CONSTANT text := $$
  SELECT s[1]::numeric AS tn, s[2]::numeric AS fp, s[3]::numeric AS fn, s[4]::numeric AS tp,
         nullif(s[1] + s[2] + s[3] + s[4], 0)::numeric AS n,
         s[5]::numeric AS tn_cost, s[6]::numeric AS fp_cost,
         s[7]::numeric AS fn_cost, s[8]::numeric AS tp_cost,
         (s[5] + s[6] + s[7] + s[8])::numeric AS loss, (s[6] - s[5])::numeric AS excess,
         s[11] AS threshold, s[12]::numeric AS beta
  WHERE coalesce(s[11], 0) <> 'NaN' AND coalesce(s[12], 0) <> 'NaN'
    AND (s[9] = 0 OR s[1] + s[2] > 0) AND (s[10] = 0 OR s[3] + s[4] > 0) $$;

-- 3. The state of a curve, whose rows come highest score first ------------------------------------
-- An array: 1 is the latest score; 2 and 3 are the weights of its positives and negatives, and 4
-- and 5 those at higher scores. Over the positives at higher scores, 6 is the mean of twice the
-- negatives that outscore one, with ties counting half, and 7 is the sum of their precisions.

-- Places 4 to 7, once the latest score has had all its rows.
passed CONSTANT text := format('s[4] + s[2], s[5] + s[3], s[6] + %s, s[7] + %s',
  format(times, '2 * s[5] + s[3] - s[6]', 's[2]', 's[4] + s[2]'),
  format(times, 's[2]', 's[4] + s[2]', 's[4] + s[2] + s[5] + s[3]'));

descend CONSTANT text := format($$
  IF score < s[1] AND weight > 0 THEN
    RETURN CASE s[2]
      WHEN 0 THEN ARRAY[score, label * weight, (1 - label) * weight, s[4], s[5] + s[3], s[6], s[7]]
      ELSE ARRAY[score, label * weight, (1 - label) * weight, %s] END;
  ELSIF score > s[1] AND weight > 0 THEN
    RAISE 'rows must come highest score first, got %% and then %%', s[1], score
      USING ERRCODE = '22023', HINT = 'without the C extension, write '
        'roc_auc(label, score ORDER BY score DESC), and average_precision likewise. In a window, '
        'write roc_auc(label, score) OVER (PARTITION BY segment ORDER BY score DESC '
        'ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING). For a rolling period, '
        'join each day to its rows and GROUP BY the day';
  END IF;
  cell := 3 - label; $$, passed);

curve CONSTANT text := format($$
  SELECT nullif(p, 0)::numeric AS positives, nullif(n, 0)::numeric AS negatives,
         twice::numeric * 0.5 AS outscored_by, precisions::numeric
  FROM (SELECT %s) AS passed (p, n, twice, precisions) $$, passed);

-- 4. What each state does with a row, and each scalar with its arguments --------------------------

-- Newton's method finds the normal quantile z. The area from 0 to z comes from its series, or far
-- out, where that loses digits, the area beyond z from its continued fraction. Each is divided by
-- the density at z, which is Newton's divisor.
wilson CONSTANT text := $$
  IF successes > trials THEN
    RAISE 'successes must be at most trials, got %% of %%', successes, trials
      USING ERRCODE = '22023', HINT = 'the successes come first, and the trials include them';
  END IF;
  DECLARE
    z float8 := CASE WHEN level = 0.95 THEN 1.959963984540054 ELSE 0 END;
    area float8;
    step float8 := 1;
  BEGIN
    WHILE level <> 0.95 AND level > 1e-100 AND abs(step) > 1e-9 * z LOOP
      area := 0;
      FOR k IN REVERSE 50..1 LOOP
        area := CASE WHEN z < 3 THEN (z + z * z * area) / (2 * k - 1)
                     ELSE greatest(k - 1, 1) / (z + area) END;
      END LOOP;
      step := CASE WHEN z < 3 THEN level * sqrt(pi() / 2) * exp(z * z / 2) - area
                   ELSE area - (1 - level) * sqrt(pi() / 2) * exp(z * z / 2) END;
      z := z + step;
    END LOOP;
    RETURN (SELECT round(%s, 323)
            FROM (SELECT successes::numeric, (trials - successes)::numeric, z::numeric * z::numeric)
                   AS counts (hits, misses, z2),
                 LATERAL (SELECT hits / nullif(hits + misses, 0)) AS a (rate),
                 LATERAL (SELECT hits + z2 * 0.5 + sqrt(z2 * (rate * misses + z2 * 0.25))) AS b (reach));
  END; $$;

code CONSTANT jsonb := jsonb_build_object(
  'confusion', decide || count_row,
  'costs', decide || $$
    price := CASE label WHEN 1 THEN cost_fn ELSE cost_fp END;
    IF price IS NULL THEN
      s[9 + label] := s[9 + label] + weight;
    ELSE $$ || charge_row || ' END IF;',
  'squared_loss', 'cell := 1; price := abs(probability - label);'
    || 'price := ' || format(times, 'price', 'price', 1) || ';' || charge_row,
  'logarithmic_loss',
    'cell := 1; price := -ln(greatest(abs(1 - label - probability), 2::float8 ^ -52));' || charge_row,
  'absolute_errors', 'cell := 1; price := abs(forecast - actual);' || charge_row,
  'signed_errors', 'cell := 1 + (forecast >= actual)::int; price := abs(forecast - actual);' || charge_row,
  'squared_errors', 'cell := 1; price := abs(forecast - actual);'
    || 'price := ' || format(times, 'price', 'price', 1) || ';' || charge_row,
  'scores', descend || count_row,
  'wilson_lower', format(wilson, 'CASE hits WHEN 0 THEN rate ELSE rate * hits / reach END'),
  'wilson_upper', format(wilson, 'CASE misses WHEN 0 THEN rate ELSE reach / (hits + misses + z2) END'),
  -- It cuts the shortest decimal that reads back as the score, so that 0.29 stays 0.29.
  'coarse_score', $$
    IF abs(score) = 'Infinity' THEN
      RETURN score;
    END IF;
    DECLARE
      parts text[] := string_to_array(to_char(score::text::numeric, '9.9999999999999999EEEE'), 'e');
      cut numeric := floor((parts[1] || 'e' || digits - 1)::numeric) || 'e' || parts[2]::int - digits + 1;
    BEGIN
      RETURN CASE WHEN cut < -1.7976931348623157e308 THEN '-Infinity' ELSE cut::float8 END;
    END; $$);

item record;
metric text;
add_row text;
BEGIN
IF EXISTS (SELECT FROM pg_extension WHERE extname = 'sqlmetrics') THEN
  RAISE 'this database has the sqlmetrics extension, which already does all that this script adds'
    USING ERRCODE = 'duplicate_object';
ELSIF current_schema() IS NULL THEN
  RAISE 'the search path names no schema that exists' USING ERRCODE = 'invalid_schema_name';
END IF;

-- 5. The formulas. n, positives and negatives are NULL where they would be 0 ----------------------

FOR item IN SELECT * FROM (VALUES
  ('true_positives', 'tp'),
  ('false_positives', 'fp'),
  ('false_negatives', 'fn'),
  ('true_negatives', 'tn'),
  ('confusion_matrix', $$jsonb_build_object('tp', tp, 'fp', fp, 'fn', fn, 'tn', tn)$$),
  ('accuracy', '(tp + tn) / n'),
  ('error_rate', '(fp + fn) / n'),
  ('precision_score', 'tp / nullif(tp + fp, 0)'),
  ('recall_score', 'tp / nullif(tp + fn, 0)'),
  ('specificity', 'tn / nullif(fp + tn, 0)'),
  ('false_positive_rate', 'fp / nullif(fp + tn, 0)'),
  ('false_negative_rate', 'fn / nullif(tp + fn, 0)'),
  ('negative_predictive_value', 'tn / nullif(tn + fn, 0)'),
  ('alert_rate', '(tp + fp) / n'),
  ('balanced_accuracy', '(tp / nullif(tp + fn, 0) + tn / nullif(fp + tn, 0)) * 0.5'),
  ('f1_score', '2 * tp / nullif(2 * tp + fp + fn, 0)'),
  ('fbeta_score', '(1 + beta * beta) * tp / nullif(tp + beta * beta * (tp + fn) + fp, 0)'),
  ('mcc', '(tp * tn - fp * fn) / nullif(sqrt((tp + fn) * (fp + tn)) * sqrt((tp + fp) * (fn + tn)), 0)'),
  ('cohen_kappa', '2 * (tp * tn - fp * fn) / nullif((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn), 0)'),
  ('jaccard_score', 'tp / nullif(tp + fp + fn, 0)'),
  ('lift', 'tp * n / nullif((tp + fp) * (tp + fn), 0)'),
  ('net_benefit', '(tp - fp * (threshold / (1 - threshold))::numeric) / n'),
  ('total_cost', 'CASE WHEN n > 0 THEN fp_cost + fn_cost END'),
  ('expected_cost', '(fp_cost + fn_cost) / n'),
  ('normalized_cost', '(fp_cost + fn_cost) / nullif(least(fp_cost + tn_cost, tp_cost + fn_cost), 0)'),
  ('brier_score', 'loss / n'),
  ('log_loss', 'loss / n'),
  ('mae', 'loss / n'),
  ('rmse', 'sqrt(loss / n)'),
  ('mean_error', 'excess / n'),
  ('roc_auc', 'CASE WHEN positives > 0 THEN abs(1 - outscored_by / negatives) END'),
  ('average_precision', 'precisions / positives')
) AS formulas (name, formula) LOOP
  EXECUTE format('CREATE OR REPLACE FUNCTION sqlmetrics_sql_final_%s(s float8[]) RETURNS %s %s
                  LANGUAGE sql AS $$ SELECT %s FROM (%s) AS state $$',
    item.name, CASE WHEN item.formula LIKE 'jsonb%' THEN 'jsonb' ELSE 'float8' END, pure,
    CASE WHEN item.formula LIKE 'jsonb%' THEN item.formula ELSE format(as_float, item.formula) END,
    CASE WHEN item.formula LIKE '%positives%' THEN curve ELSE cells END);
END LOOP;

EXECUTE format($make$
  CREATE OR REPLACE FUNCTION sqlmetrics_sql_combine(s float8[], other float8[]) RETURNS float8[] %s
  LANGUAGE plpgsql AS $$
  BEGIN
    FOR i IN 1..10 LOOP
      s[i] := s[i] + other[i];
    END LOOP;
    %s %s
    RETURN s;
  END $$ $make$, pure, format(keep, 11, 'other[11]', 'threshold', usual_advice),
                       format(keep, 12, 'other[12]', 'beta', usual_advice));

-- A scalar's name has no prefix, so a comment in its body shows that this script made it.
EXECUTE format('CREATE OR REPLACE FUNCTION sqlmetrics_version() RETURNS text %s LANGUAGE sql
                AS $$ /* sqlmetrics_sql_scalar */ SELECT %L $$', pure, version);

-- 6. For each signature, the checks of its arguments, and then its functions ----------------------

FOR item IN
  WITH arguments (id, name, low, high, whole, high_is_limit, slot, expected, advice, change_advice) AS (VALUES
    -- From the catalogue: arguments
    ('SUCCESSES', 'successes', '0', '1.7976931348623157e+308', false, false, 0, 'a finite number that is not negative', '', ''),
    ('TRIALS', 'trials', '0', '1.7976931348623157e+308', false, false, 0, 'a finite number that is not negative', '', ''),
    ('LEVEL', 'level', '5e-324', '0.9999999999999999', false, false, 0, 'a number between 0 and 1',
     'a level is a fraction: write 0.95 for 95%', ''),
    ('SCORE', 'score', '-Infinity', 'Infinity', false, false, 0, 'a number', '', ''),
    ('DIGITS', 'digits', '1', '9', true, false, 0, 'a whole number from 1 to 9', '', ''),
    ('LABEL', 'label', '0', '1', true, false, 0, 'true/false or 1/0',
     'the label comes first; name the positive class, as in y = ''fraud'' or y = 2', ''),
    ('PREDICTED', 'predicted', '0', '1', true, false, 0, 'true/false or 1/0',
     'for a score, pass a threshold after it; for a class, write y_hat = ''fraud''', ''),
    ('THRESHOLD', 'threshold', '-Infinity', 'Infinity', false, false, 11, 'a number',
     '', 'for weighted hard decisions write f(label, CAST(predicted AS int), 1, weight), and for a cut-off that differs by row f(label, score - cut, 0)'),
    ('WEIGHT', 'weight', '0', '1e+50', false, true, 0, 'a finite number that is not negative', '', ''),
    ('BETA', 'beta', '5e-324', '1.7976931348623157e+308', false, false, 12, 'a finite number above 0', '', ''),
    ('RISK_THRESHOLD', 'threshold', '0', '0.9999999999999999', false, false, 11, 'at least 0 and below 1',
     'net benefit takes the risk at which acting pays, as a probability', ''),
    ('COST_FP', 'cost_fp', '0', '1e+100', false, true, 0, 'a finite number that is not negative', '', ''),
    ('COST_FN', 'cost_fn', '0', '1e+100', false, true, 0, 'a finite number that is not negative', '', ''),
    ('PROBABILITY', 'probability', '0', '1', false, false, 0, 'a number from 0 to 1',
     'only for a percentage write x / 100.0, and for a logit 1 / (1 + exp(-x))', ''),
    ('ACTUAL', 'actual', '-1e+100', '1e+100', false, true, 0, 'a finite number', '', ''),
    ('FORECAST', 'forecast', '-1e+100', '1e+100', false, true, 0, 'a finite number', '', '')
    -- End of arguments
  ), signatures (state, forms, metrics) AS (VALUES  -- a scalar has no state
    -- From the catalogue: signatures
    ('', ARRAY['SUCCESSES TRIALS', 'SUCCESSES TRIALS LEVEL'],
     'wilson_lower wilson_upper'),
    ('', ARRAY['SCORE DIGITS'],
     'coarse_score'),
    ('confusion', ARRAY['LABEL PREDICTED', 'LABEL SCORE THRESHOLD', 'LABEL SCORE THRESHOLD WEIGHT'],
     'true_positives false_positives false_negatives true_negatives confusion_matrix accuracy '
     'error_rate precision_score recall_score specificity false_positive_rate '
     'false_negative_rate negative_predictive_value alert_rate balanced_accuracy f1_score mcc '
     'cohen_kappa jaccard_score lift'),
    ('confusion', ARRAY['LABEL PREDICTED BETA', 'LABEL SCORE THRESHOLD BETA', 'LABEL SCORE THRESHOLD BETA WEIGHT'],
     'fbeta_score'),
    ('confusion', ARRAY['LABEL SCORE RISK_THRESHOLD', 'LABEL SCORE RISK_THRESHOLD WEIGHT'],
     'net_benefit'),
    ('costs', ARRAY['LABEL PREDICTED COST_FP COST_FN', 'LABEL SCORE THRESHOLD COST_FP COST_FN', 'LABEL SCORE THRESHOLD COST_FP COST_FN WEIGHT'],
     'total_cost expected_cost normalized_cost'),
    ('squared_loss', ARRAY['LABEL PROBABILITY', 'LABEL PROBABILITY WEIGHT'],
     'brier_score'),
    ('logarithmic_loss', ARRAY['LABEL PROBABILITY', 'LABEL PROBABILITY WEIGHT'],
     'log_loss'),
    ('absolute_errors', ARRAY['ACTUAL FORECAST', 'ACTUAL FORECAST WEIGHT'],
     'mae'),
    ('squared_errors', ARRAY['ACTUAL FORECAST', 'ACTUAL FORECAST WEIGHT'],
     'rmse'),
    ('signed_errors', ARRAY['ACTUAL FORECAST', 'ACTUAL FORECAST WEIGHT'],
     'mean_error'),
    ('scores', ARRAY['LABEL SCORE', 'LABEL SCORE WEIGHT'],
     'roc_auc average_precision')
    -- End of signatures
  ), tests AS (
    SELECT *, CASE WHEN high = '1' AND whole THEN format('(%1$s = 0 OR %1$s = 1)', name)
                   WHEN low = '-Infinity' THEN format('%s <> ''NaN''', name)
                   ELSE format('%s BETWEEN %L AND %L', name, low, high)
                     || CASE WHEN whole THEN format(' AND %1$s = floor(%1$s)', name) ELSE '' END
              END AS valid
    FROM arguments
  ), checks AS (  -- each leaves its argument valid, or NULL if it is missing
    SELECT *, concat(
      format($$ IF %1$s = 'NaN' THEN %1$s := NULL; $$, name),
      CASE WHEN name = 'probability' THEN
        $$ ELSIF probability BETWEEN -1e-4 AND 1.0001 THEN
             probability := greatest(0, least(1, probability)); $$ END,
      CASE WHEN high_is_limit THEN format(
        $$ ELSIF (%1$s > %2$s OR %1$s < %3$s AND %3$s < 0) AND abs(%1$s) < 'Infinity' THEN
             RAISE '%1$s is past the limit of %2$s, got %%', %1$s
               USING ERRCODE = '54000', HINT = 'rescale it'; $$, name, high, low) END,
      format($$ ELSIF NOT (%s) THEN RAISE '%s must be %%, got %%', %L, %2$s
                  USING ERRCODE = '22023' %4$s; END IF; $$,
             valid, name, expected, ', HINT = ' || quote_literal(nullif(advice, ''))),
      CASE WHEN slot > 0 THEN format(keep, slot, format('coalesce(%s, ''NaN'')', name), name,
                                     coalesce(nullif(change_advice, ''), usual_advice)) END) AS check_it
    FROM tests
  ), overloads AS (  -- a label, and a hard decision, may each be a boolean or a number
    SELECT state, form, metrics, booleans
    FROM signatures, unnest(forms) AS form,
         unnest(ARRAY['', 'LABEL', 'PREDICTED', 'LABEL PREDICTED']) AS booleans
    WHERE string_to_array(booleans, ' ') <@ string_to_array(form, ' ')
  )
  SELECT state, string_to_array(trim(metrics), ' ') AS names,
    string_agg(format('%s %s', name, type), ', ' ORDER BY place) AS declared,
    string_agg(type, ', ' ORDER BY place) AS types,
    concat(string_agg(CASE type WHEN 'boolean' THEN format('%s float8 := $%s::int;', name, number)
                                ELSE format('%s ALIAS FOR $%s;', name, number) END, ' ' ORDER BY place),
           CASE WHEN form NOT LIKE '%WEIGHT' AND state <> '' THEN ' weight float8 := 1;' END,
           CASE WHEN form LIKE '%TRIALS' THEN ' level float8 := 0.95;' END,
           CASE WHEN form LIKE '%PREDICTED%' THEN ' score ALIAS FOR predicted; threshold float8 := 1;' END
      ) AS variables,
    -- The usual row passes one quick test, and only the others are checked in full.
    format('IF (%s) IS NOT TRUE THEN %s IF num_nulls(%s) > 0 THEN RETURN %s; END IF; END IF;',
      string_agg(CASE WHEN slot > 0 THEN format('%s = s[%s]', name, slot) ELSE valid END,
                 ' AND ' ORDER BY place),
      string_agg(check_it, '' ORDER BY place),
      string_agg(name, ', ' ORDER BY place) FILTER (WHERE name NOT LIKE 'cost%'),
      CASE state WHEN '' THEN 'NULL' ELSE '$1' END) AS checks
  FROM overloads, unnest(string_to_array(form, ' ')) WITH ORDINALITY AS listed (id, place)
  JOIN checks USING (id),
  LATERAL (SELECT CASE WHEN booleans ~ ('\m' || id || '\M') THEN 'boolean' ELSE 'float8' END AS type,
                  place + (state <> '')::int AS number) AS v
  GROUP BY state, form, metrics, booleans
LOOP
  add_row := format('%s cell int; price float8; BEGIN %s %s', item.variables, item.checks, code ->> item.state);
  IF item.state <> '' THEN
    EXECUTE format('CREATE OR REPLACE FUNCTION sqlmetrics_sql_step_%s(s float8[], %s) RETURNS float8[] %s
                    LANGUAGE plpgsql AS $$ DECLARE %s RETURN s; END $$',
      item.names[1], item.types, pure, add_row);
  END IF;
  IF item.state NOT IN ('', 'scores') THEN
    EXECUTE format('CREATE OR REPLACE FUNCTION sqlmetrics_sql_undo_%s(float8[], %s) RETURNS float8[] %s
                    LANGUAGE plpgsql AS $$ DECLARE s float8[] := %L; %s %s END $$',
      item.names[1], item.types, pure, no_rows, add_row, subtract);
  END IF;

  FOREACH metric IN ARRAY item.names LOOP
    IF EXISTS (SELECT FROM pg_proc LEFT JOIN pg_aggregate ON aggfnoid = oid
               WHERE oid = to_regprocedure(format('%I.%s(%s)', current_schema(), metric, item.types))
                 AND coalesce(aggfinalfn::text, prosrc) NOT LIKE '%sqlmetrics\_sql\_%') THEN
      RAISE '% already has a function %(%) of its own', quote_ident(current_schema()), metric, item.types
        USING ERRCODE = 'duplicate_function', HINT = 'put another schema first on the search path';
    ELSIF item.state = '' THEN
      -- The setting makes a float print with all its digits.
      EXECUTE format('CREATE OR REPLACE FUNCTION %s(%s) RETURNS float8 %s SET extra_float_digits = 1
                      LANGUAGE plpgsql AS $$ /* sqlmetrics_sql_scalar */ DECLARE %s BEGIN %s %s END $$',
        metric, item.declared, pure, item.variables, item.checks, code ->> metric);
    ELSE
      EXECUTE format('CREATE OR REPLACE AGGREGATE %1$s(%2$s) (PARALLEL = SAFE, STYPE = float8[],
          SFUNC = sqlmetrics_sql_step_%3$s, FINALFUNC = sqlmetrics_sql_final_%1$s, '
        || CASE item.state WHEN 'scores' THEN 'INITCOND = ''{Infinity,0,0,0,0,0,0}'')'
           ELSE 'INITCOND = %4$L, COMBINEFUNC = sqlmetrics_sql_combine, MSTYPE = float8[],
             MINITCOND = %4$L, MSFUNC = sqlmetrics_sql_step_%3$s, MINVFUNC = sqlmetrics_sql_undo_%3$s,
             MFINALFUNC = sqlmetrics_sql_final_%1$s)' END,
        metric, item.declared, item.names[1], no_rows);
    END IF;
  END LOOP;
END LOOP;

-- An earlier version may have left helpers that no aggregate uses now.
FOR item IN
  SELECT oid::regprocedure AS helper FROM pg_proc
  WHERE pronamespace = quote_ident(current_schema())::regnamespace AND proname LIKE 'sqlmetrics\_sql\_%'
    AND NOT EXISTS (SELECT FROM pg_depend WHERE refclassid = pg_proc.tableoid AND refobjid = pg_proc.oid)
LOOP
  EXECUTE format('DROP FUNCTION %s', item.helper);
END LOOP;
END $install$;
