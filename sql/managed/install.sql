-- sqlmetrics in plain SQL and PL/pgSQL, for servers that load no C. See docs/managed.md.
--
-- It creates only functions and aggregates, in the first schema of the search path, and reads no
-- table. Being one statement, it installs whole or not at all. It can be run again under views.
-- `make generate` writes the two lists that are marked as coming from the catalogue.
DO $install$
DECLARE
  home CONSTANT text := quote_ident(current_schema());
  users_path CONSTANT text := current_setting('search_path');
  pure CONSTANT text := 'IMMUTABLE PARALLEL SAFE';
  item record;
  metric text;
BEGIN
IF EXISTS (SELECT FROM pg_extension WHERE extname = 'sqlmetrics') THEN
  RAISE 'this database has the sqlmetrics extension, which already does all that this script adds'
    USING ERRCODE = 'duplicate_object';
ELSIF home IS NULL THEN
  RAISE 'the search path names no schema that exists' USING ERRCODE = 'invalid_schema_name';
END IF;
-- Each function keeps this path, or where that would cost time on every row, names the schema.
PERFORM set_config('search_path', home || ', pg_temp', true);

-- 1. Arguments ------------------------------------------------------------------------------------

-- The value, or NULL if it is missing. A probability within 1e-4 outside 0 to 1 is 0 or 1.
CREATE OR REPLACE FUNCTION sqlmetrics_sql_check(x float8, name text, low float8, high float8,
    whole boolean, high_is_limit boolean, expected text, advice text) RETURNS float8
IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
  IF x IS NULL OR x = 'NaN' THEN
    RETURN NULL;
  ELSIF name = 'probability' AND x BETWEEN -1e-4 AND 1.0001 THEN
    RETURN greatest(0, least(1, x));
  ELSIF x BETWEEN low AND high AND NOT (whole AND x <> floor(x)) THEN
    RETURN x;
  ELSIF high_is_limit AND x > high AND x < 'Infinity' THEN
    RAISE '% is past the limit of %, got %', name, high, x USING ERRCODE = '54000', HINT = 'rescale it';
  ELSIF advice = '' THEN
    RAISE '% must be %, got %', name, expected, x USING ERRCODE = '22023';
  END IF;
  RAISE '% must be %, got %', name, expected, x USING ERRCODE = '22023', HINT = advice;
END $$;

-- A parameter must be what it was before. In a state, NULL is "no row yet" and NaN is a NULL.
CREATE OR REPLACE FUNCTION sqlmetrics_sql_keep(kept float8, x float8, name text, advice text)
RETURNS float8 IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
  IF kept <> x THEN
    RAISE '% must be the same on every row of a group, got % and %', name,
      replace(kept::text, 'NaN', 'NULL'), replace(x::text, 'NaN', 'NULL')
      USING ERRCODE = '22023', HINT = coalesce(nullif(advice, ''),
                                               'check the order of the arguments, or GROUP BY it too');
  END IF;
  RETURN coalesce(kept, x);
END $$;

-- x * part / whole, or 0 where that would underflow, which in PostgreSQL is an error.
CREATE OR REPLACE FUNCTION sqlmetrics_sql_times(x float8, part float8, whole float8) RETURNS float8
IMMUTABLE PARALLEL SAFE LANGUAGE sql AS $$
  SELECT CASE WHEN part = 0 THEN 0
              WHEN part > 1e-100 AND abs(x) > 1e-100 THEN x * (part / whole)
              WHEN x = 0 THEN 0
              WHEN least(ln(abs(x)), 0) + ln(part) - ln(whole) < -744 THEN 0
              ELSE x * (part / whole) END $$;

-- 2. The state of decisions and losses ------------------------------------------------------------
-- An array: 1 to 4 are the weights of TN, FP, FN and TP; 5 to 8, their weighted costs or losses;
-- 9 is the threshold and 10 is beta. In a window, 11 to 18 are the peaks of the first eight.

CREATE OR REPLACE FUNCTION sqlmetrics_sql_combine(s float8[], other float8[]) RETURNS float8[]
IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  FOR i IN 1..8 LOOP
    s[i] := s[i] + other[i];
  END LOOP;
  s[9] := sqlmetrics_sql_keep(s[9], other[9], 'threshold', '');
  s[10] := sqlmetrics_sql_keep(s[10], other[10], 'beta', '');
  RETURN s;
END $$;

-- Subtracting leaves the rounding of the larger sum behind. So once a sum is below a hundredth of
-- its peak this returns NULL, and PostgreSQL adds up the frame afresh.
CREATE OR REPLACE FUNCTION sqlmetrics_sql_remove(s float8[], gone float8[]) RETURNS float8[]
IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
  FOR i IN 1..8 LOOP
    CONTINUE WHEN gone[i] = 0;
    s[10 + i] := greatest(s[10 + i], s[i]);
    s[i] := s[i] - gone[i];
    IF 100 * s[i] < s[10 + i] THEN
      RETURN NULL;
    END IF;
  END LOOP;
  RETURN s;
END $$;

-- What the formulas see, as numerics, which cannot underflow. No row if a parameter is NULL.
CREATE OR REPLACE FUNCTION sqlmetrics_sql_cells(s float8[]) RETURNS TABLE (
    tn numeric, fp numeric, fn numeric, tp numeric, n numeric, tn_cost numeric, fp_cost numeric,
    fn_cost numeric, tp_cost numeric, threshold float8, beta numeric)
IMMUTABLE PARALLEL SAFE LANGUAGE sql AS $$
  SELECT s[1]::numeric, s[2]::numeric, s[3]::numeric, s[4]::numeric,
         nullif(s[1] + s[2] + s[3] + s[4], 0)::numeric,
         s[5]::numeric, s[6]::numeric, s[7]::numeric, s[8]::numeric, s[9], s[10]::numeric
  WHERE coalesce(s[9], 0) <> 'NaN' AND coalesce(s[10], 0) <> 'NaN' $$;

CREATE OR REPLACE FUNCTION sqlmetrics_sql_float(x numeric) RETURNS float8
IMMUTABLE PARALLEL SAFE LANGUAGE sql AS $$
  SELECT CASE WHEN x > 1.79e308 THEN 'Infinity' ELSE round(x, 323)::float8 END $$;

-- 3. The state of a curve, whose rows come highest score first ------------------------------------
-- An array: 1 is the latest score; 2 and 3 are the weights of its positives and negatives, and 4
-- and 5 those at higher scores. Over the positives at higher scores, 6 is the mean of twice the
-- negatives that outscore one, with ties counting half, and 7 is the sum of their precisions.

EXECUTE format($make$
CREATE OR REPLACE FUNCTION sqlmetrics_sql_descend(s float8[], score float8, pos float8, neg float8)
RETURNS float8[] IMMUTABLE PARALLEL SAFE LANGUAGE sql AS $$
  SELECT CASE s[2] WHEN 0 THEN ARRAY[score, pos, neg, s[4], s[5] + s[3], s[6], s[7]] ELSE
    ARRAY[score, pos, neg, s[4] + s[2], s[5] + s[3],
          s[6] + %1$s.sqlmetrics_sql_times(2 * s[5] + s[3] - s[6], s[2], s[4] + s[2]),
          s[7] + %1$s.sqlmetrics_sql_times(s[2], s[4] + s[2], s[4] + s[2] + s[5] + s[3])] END $$
$make$, home);

CREATE OR REPLACE FUNCTION sqlmetrics_sql_curve(s float8[]) RETURNS TABLE (
    positives numeric, negatives numeric, outscored_by numeric, precisions numeric)
IMMUTABLE PARALLEL SAFE LANGUAGE sql SET search_path FROM CURRENT AS $$
  SELECT nullif(c[4], 0)::numeric, nullif(c[5], 0)::numeric, c[6]::numeric * 0.5, c[7]::numeric
  FROM sqlmetrics_sql_descend(s, 0, 0, 0) AS c $$;

-- 4. The formulas. n, positives and negatives are NULL where they would be 0 ----------------------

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
  ('brier_score', '(tn_cost + fp_cost + fn_cost + tp_cost) / n'),
  ('log_loss', '(tn_cost + fp_cost + fn_cost + tp_cost) / n'),
  ('roc_auc', 'CASE WHEN positives > 0 THEN abs(1 - outscored_by / negatives) END'),
  ('average_precision', 'precisions / positives')
) AS formulas (name, formula) LOOP
  EXECUTE format('CREATE OR REPLACE FUNCTION sqlmetrics_sql_final_%s(s float8[]) RETURNS %s %s
                  LANGUAGE sql SET search_path FROM CURRENT AS $$ SELECT %s(%s) FROM %s(s) $$',
    item.name, CASE WHEN item.formula LIKE 'jsonb%' THEN 'jsonb' ELSE 'float8' END, pure,
    CASE WHEN item.formula NOT LIKE 'jsonb%' THEN 'sqlmetrics_sql_float' END, item.formula,
    CASE WHEN item.formula LIKE '%positives%' THEN 'sqlmetrics_sql_curve' ELSE 'sqlmetrics_sql_cells' END);
END LOOP;

-- 5. For each signature, a function that adds a row, and the aggregates ----------------------------

FOR item IN
  WITH arguments (id, name, low, high, whole, high_is_limit, slot, expected, advice, change_advice) AS (VALUES
    -- From the catalogue: arguments
    ('LABEL', 'label', '0', '1', true, false, 0, 'true/false or 1/0',
     'the label comes first; name the positive class, as in y = ''fraud'' or y = 2', ''),
    ('PREDICTED', 'predicted', '0', '1', true, false, 0, 'true/false or 1/0',
     'for a score, pass a threshold after it; for a class, write y_hat = ''fraud''', ''),
    ('SCORE', 'score', '-Infinity', 'Infinity', false, false, 0, 'a number', '', ''),
    ('THRESHOLD', 'threshold', '-Infinity', 'Infinity', false, false, 9, 'a number',
     '', 'for weighted hard decisions write f(label, CAST(predicted AS int), 1, weight), and for a cut-off that differs by row f(label, score - cut, 0)'),
    ('WEIGHT', 'weight', '0', '1e+50', false, true, 0, 'a finite number that is not negative', '', ''),
    ('BETA', 'beta', '5e-324', '1.7976931348623157e+308', false, false, 10, 'a finite number above 0', '', ''),
    ('RISK_THRESHOLD', 'threshold', '0', '0.9999999999999999', false, false, 9, 'at least 0 and below 1',
     'net benefit takes the risk at which acting pays, as a probability', ''),
    ('COST_FP', 'cost_fp', '0', '1e+100', false, true, 0, 'a finite number that is not negative', '', ''),
    ('COST_FN', 'cost_fn', '0', '1e+100', false, true, 0, 'a finite number that is not negative', '', ''),
    ('PROBABILITY', 'probability', '0', '1', false, false, 0, 'a number from 0 to 1',
     'only for a percentage write x / 100.0, and for a logit 1 / (1 + exp(-x))', '')
    -- End of arguments
  ), signatures (state, forms, metrics) AS (VALUES
    -- From the catalogue: signatures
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
    ('scores', ARRAY['LABEL SCORE', 'LABEL SCORE WEIGHT'],
     'roc_auc average_precision')
    -- End of signatures
  ), overloads AS (  -- a label, and a hard decision, may each be a boolean or a number
    SELECT state, form, metrics, booleans
    FROM signatures, unnest(forms) AS form,
         unnest(ARRAY['', 'LABEL', 'PREDICTED', 'LABEL PREDICTED']) AS booleans
    WHERE string_to_array(booleans, ' ') <@ string_to_array(form, ' ')
  )
  SELECT state, metrics, string_to_array(trim(metrics), ' ') AS names,
    string_agg(format('%s %s', name, type), ', ' ORDER BY place) AS declared,
    string_agg(type, ', ' ORDER BY place) AS types,
    string_agg(format('$%s', place + 1), ', ' ORDER BY place) AS passed,
    string_agg(CASE type WHEN 'boolean' THEN format('%s float8 := $%s::int;', variable, place + 1)
                         ELSE format('%s ALIAS FOR $%s;', variable, place + 1) END, ' ' ORDER BY place)
      || CASE WHEN form NOT LIKE '%WEIGHT' THEN ' weight float8 := 1;' ELSE '' END AS variables,
    string_agg(CASE WHEN slot > 0 THEN format('%s = s[%s]', variable, slot)
                    WHEN whole THEN format('(%1$s = 0 OR %1$s = 1)', variable)
                    WHEN low = '-Infinity' THEN format('%s <> ''NaN''', variable)
                    ELSE format('%s BETWEEN %L AND %L', variable, low, high) END,
               ' AND ' ORDER BY place) AS usual,
    string_agg(format('%s := %s.sqlmetrics_sql_check(%1$s, %3$L, %L, %L, %L, %L, %L, %L); ',
                      variable, home, name, low, high, whole, high_is_limit, expected, advice)
               || CASE WHEN slot > 0 THEN
                 format('s[%s] := %s.sqlmetrics_sql_keep(s[%1$s], coalesce(%3$s, ''NaN''), %3$L, %L); ',
                        slot, home, name, change_advice) ELSE '' END, '' ORDER BY place) AS checks,
    string_agg(variable, ', ' ORDER BY place) AS all_values,
    CASE WHEN form LIKE '%THRESHOLD%' THEN 'score >= threshold' ELSE 'score >= 1' END AS flagged
  FROM overloads, unnest(string_to_array(form, ' ')) WITH ORDINALITY AS listed (id, place)
  JOIN arguments USING (id),
  LATERAL (SELECT CASE WHEN booleans ~ ('\m' || id || '\M') THEN 'boolean' ELSE 'float8' END AS type,
                  CASE WHEN name IN ('predicted', 'probability') THEN 'score' ELSE name END AS variable) AS v
  GROUP BY state, form, metrics, booleans
LOOP
  EXECUTE format($make$
    CREATE OR REPLACE FUNCTION sqlmetrics_sql_step_%s(s float8[], %s) RETURNS float8[] %s
    LANGUAGE plpgsql AS $$
    DECLARE %s cell int; price float8;
    BEGIN
      IF (%s) IS NOT TRUE THEN
        %s
        IF num_nulls(%s) > 0 THEN RETURN s; END IF;
      END IF;
      %s
    END $$ $make$,
    item.names[1], item.types, pure, item.variables, item.usual, item.checks, item.all_values,
    replace(CASE item.state
    WHEN 'scores' THEN format($body$
      IF score < s[1] AND weight > 0 THEN
        RETURN sqlmetrics_sql_descend(s, score, label * weight, (1 - label) * weight);
      ELSIF score > s[1] AND weight > 0 THEN
        RAISE 'rows must come highest score first, got %% and then %%', s[1], score
          USING ERRCODE = '22023', HINT = 'without the C extension, write '
            'roc_auc(label, score ORDER BY score DESC), and average_precision likewise';
      END IF;
      cell := 3 - label;
      s[cell] := s[cell] + weight;
      RETURN s; $body$)
    ELSE format($body$
      cell := 1 + 2 * label + (%s)::int;
      s[cell] := s[cell] + weight; %s
      RETURN s; $body$, item.flagged,
      'price := ' || CASE item.state
        WHEN 'costs' THEN 'CASE label WHEN 1 THEN cost_fn ELSE cost_fp END'
        WHEN 'squared_loss' THEN 'sqlmetrics_sql_times(abs(score - label), abs(score - label), 1)'
        WHEN 'logarithmic_loss' THEN '-ln(greatest(abs(1 - label - score), 2::float8 ^ -52))'
      END || '; s[4 + cell] := s[4 + cell] + sqlmetrics_sql_times(weight, price, 1);')
    END, 'sqlmetrics_sql_', home || '.sqlmetrics_sql_'));

  IF item.state <> 'scores' THEN
    EXECUTE format('CREATE OR REPLACE FUNCTION sqlmetrics_sql_undo_%1$s(float8[], %2$s)
        RETURNS float8[] %3$s LANGUAGE sql AS $$
        SELECT %4$s.sqlmetrics_sql_remove($1, %4$s.sqlmetrics_sql_step_%1$s(%5$L, %6$s)) $$',
      item.names[1], item.types, pure, home, '{0,0,0,0,0,0,0,0}', item.passed);
  END IF;

  FOREACH metric IN ARRAY item.names LOOP
    IF EXISTS (SELECT FROM pg_proc LEFT JOIN pg_aggregate ON aggfnoid = oid
               WHERE oid = to_regprocedure(format('%s.%s(%s)', home, metric, item.types))
                 AND coalesce(aggfinalfn::text, '') NOT LIKE '%sqlmetrics\_sql\_%') THEN
      RAISE '% already has a function %(%) of its own', home, metric, item.types
        USING ERRCODE = 'duplicate_function', HINT = 'put another schema first on the search path';
    END IF;
    EXECUTE format('CREATE OR REPLACE AGGREGATE %1$s(%2$s) (PARALLEL = SAFE, STYPE = float8[],
        SFUNC = sqlmetrics_sql_step_%3$s, FINALFUNC = sqlmetrics_sql_final_%1$s, '
      || CASE item.state WHEN 'scores' THEN 'INITCOND = ''{Infinity,0,0,0,0,0,0}'')'
         ELSE 'INITCOND = %4$L, COMBINEFUNC = sqlmetrics_sql_combine, MSTYPE = float8[],
           MINITCOND = %4$L, MSFUNC = sqlmetrics_sql_step_%3$s, MINVFUNC = sqlmetrics_sql_undo_%3$s,
           MFINALFUNC = sqlmetrics_sql_final_%1$s)' END,
      metric, item.declared, item.names[1], '{0,0,0,0,0,0,0,0}');
  END LOOP;
END LOOP;

PERFORM set_config('search_path', users_path, true);
END $install$;
