      # What only the demo has. `serve` makes these tables, and appends this file to metadata.yml.
      gate:
        title: Release gate
        description: >-
          Both models against sql/recipes/release_gate, as run when the server started. First comes
          each one's verdict and locked threshold, then the checks, with those that did not pass on
          top. The split, days, costs and rules are made up.
        hide_sql: true
        sql: |-
          WITH checks AS (SELECT 'logistic regression' AS model, * FROM gate_logistic
                          UNION ALL SELECT 'boosted trees', * FROM gate_trees)
          SELECT * FROM (
            SELECT model, CASE WHEN min(verdict = 'pass') THEN 'pass' ELSE 'fail' END AS verdict,
                   threshold, sum(verdict = 'pass') || ' of ' || count(*) || ' checks pass' AS "check",
                   NULL AS slice, NULL AS n, NULL AS value, NULL AS lower_95, NULL AS upper_95,
                   NULL AS floor, NULL AS ceiling
            FROM checks GROUP BY model
            UNION ALL
            SELECT model, verdict, threshold, metric, slice, n, value, lower_95, upper_95, floor, ceiling
            FROM checks)
          ORDER BY slice IS NOT NULL, verdict = 'pass'
description_html: >-
  Who will see a doctor ten times or more this year? Out-of-fold predictions for the RAND Health
  Insurance Experiment, by a logistic regression (score) and by boosted trees (challenger). See the
  <a href="/demo/segments">segment report</a>, the <a href="/demo/curves">curves</a> and the
  <a href="/demo/gate">release gate</a>, or
  <a href="/-/evaluate?database=demo&amp;table=predictions">evaluate</a> columns of your choice.
