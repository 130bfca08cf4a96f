      # What only the demo has. `serve` makes these tables, and appends this file to metadata.yml.
      gate:
        title: Release gate
        description_html: >-
          Both models against sql/recipes/release_gate, as run when the server started: each one's
          verdict, and then the checks that did not pass. All checks are listed for the
          <a href="/demo/gate_logistic">logistic regression</a> and for the
          <a href="/demo/gate_trees">boosted trees</a>. The split, days, costs and rules are made up.
        hide_sql: true
        sql: |-
          WITH checks AS (SELECT 'logistic regression' AS model, * FROM gate_logistic
                          UNION ALL SELECT 'boosted trees', * FROM gate_trees)
          SELECT model, iif(min(verdict = 'pass'), 'pass', 'fail') AS verdict,
                 printf('%d of %d checks pass at a threshold of %s',
                        sum(verdict = 'pass'), count(*), threshold) AS reason
          FROM checks GROUP BY model
          UNION ALL
          SELECT model, verdict,
                 printf('%s is %s for %s (n = %d)', metric, coalesce(value, 'undefined'), slice, n)
                 || coalesce(', with a floor of ' || floor, '')
                 || coalesce(', with a ceiling of ' || ceiling, '')
          FROM checks WHERE verdict <> 'pass'
description_html: >-
  Who will see a doctor ten times or more this year? Out-of-fold predictions for the RAND Health
  Insurance Experiment, by a logistic regression (score) and by boosted trees (challenger). See the
  <a href="/demo/segments">segment report</a>, the <a href="/demo/curves">curves</a> and the
  <a href="/demo/gate">release gate</a>, or
  <a href="/-/evaluate?database=demo&amp;table=predictions">evaluate</a> columns of your choice.
