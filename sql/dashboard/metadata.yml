title: sqlmetrics
description_html: >-
  Who will see a doctor ten times or more this year? Two models' out-of-fold predictions for the
  RAND Health Insurance Experiment. See the <a href="/demo/segments?threshold=0.1">segment report</a>,
  the <a href="/demo/curves">curves</a> and the <a href="/demo/gate">release gate</a>.
databases:
  demo:
    queries:
      segments:
        title: Segment report
        description: >-
          The logistic regression by self-rated health. Enter a threshold such as 0.1.
          The last line comes from merged summaries, not from adding up the lines above it.
        hide_sql: true
        sql: |-
          WITH segments AS (
            SELECT health, binary_summary(label, score) AS summary FROM predictions GROUP BY health)
          SELECT health, CAST(n AS integer) AS n, CAST(positives AS integer) AS positives,
                 CAST(tp + fp AS integer) AS alerts, round(precision_score, 3) AS "precision",
                 round(recall_score, 3) AS recall, round(recall_lower, 3) AS recall_lower,
                 round(recall_upper, 3) AS recall_upper, round(roc_auc, 3) AS auc,
                 round(average_precision, 3) AS average_precision, round(brier_score, 3) AS brier
          FROM (SELECT * FROM segments UNION ALL SELECT 'all', merge_summaries(summary) FROM segments) AS g,
               binary_report(g.summary, :threshold)
          ORDER BY n
      curves:
        title: Curves
        description: Both models, and then the logistic regression by self-rated health.
        hide_sql: true
        sql: |-
          WITH models AS (
            SELECT 'logistic regression' AS model, binary_summary(label, score) AS summary FROM predictions
            UNION ALL SELECT 'boosted trees', binary_summary(label, challenger) FROM predictions),
          segments AS (
            SELECT health, binary_summary(label, score) AS summary FROM predictions GROUP BY health)
          SELECT plot_svg(summary, kind, series) AS plot
          FROM (SELECT 1 AS part, model AS series, summary FROM models
                UNION ALL SELECT 2, health || ' health', summary FROM segments),
               (SELECT 'roc' AS kind UNION ALL SELECT 'precision_recall' UNION ALL SELECT 'calibration')
          GROUP BY part, kind ORDER BY part, kind DESC
      gate:
        title: Release gate
        description: >-
          Both models against sql/recipes/release_gate, as run when the server started, with what
          did not pass first. The split, days, costs and rules are made up.
        hide_sql: true
        sql: |-
          SELECT * FROM (SELECT 'logistic regression' AS model, * FROM gate_logistic
                         UNION ALL SELECT 'boosted trees', * FROM gate_trees)
          ORDER BY verdict = 'pass'
