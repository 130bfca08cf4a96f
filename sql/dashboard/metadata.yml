# Saved queries for Datasette. For your own data, change the database's name below, and in each
# query the lines marked "edit".
title: sqlmetrics
databases:
  demo:  # the file's name, without .db
    queries:
      segments:
        title: Segment report
        description: >-
          With the field empty, the threshold is the one with the best F1 on these rows. Skipped
          rows lack a label or a score. The last line comes from merged summaries, not from adding
          up the lines above it.
        hide_sql: true
        sql: |-
          WITH scored AS (SELECT label, score, health AS segment FROM predictions),  -- edit
          segments AS (
            SELECT coalesce(s.segment, '(missing)') AS segment, s.summary
            FROM (SELECT binary_summary_by(label, score, segment) AS summary FROM scored) AS g,
                 summary_segments(g.summary) AS s),
          overall AS (SELECT merge_summaries(summary) AS summary FROM segments),
          chosen AS (
            SELECT coalesce(nullif(trim(:threshold), ''),
                            summary_metric(summary, 'max_fbeta_threshold', 1)) AS cut
            FROM overall)
          SELECT segment, cut AS threshold, CAST(n AS integer) AS n,
                 CAST(skipped AS integer) AS skipped, CAST(positives AS integer) AS positives,
                 CAST(tp + fp AS integer) AS alerts, round(precision_score, 3) AS "precision",
                 round(recall_score, 3) AS recall, round(recall_lower, 3) AS recall_lower,
                 round(recall_upper, 3) AS recall_upper, round(roc_auc, 3) AS auc,
                 round(average_precision, 3) AS average_precision, round(brier_score, 3) AS brier
          FROM (SELECT 1 AS part, * FROM segments UNION ALL SELECT 2, 'all', summary FROM overall) AS g,
               chosen, binary_report(g.summary, chosen.cut)
          ORDER BY part, n
      below:
        title: Segments below an AUC
        description: With the field empty, those below the AUC of all rows.
        hide_sql: true
        # A field and an imported cell are text, which SQLite holds greater than any number.
        sql: |-
          WITH scored AS (SELECT label, score, health AS segment FROM predictions)  -- edit
          SELECT coalesce(nullif(trim(segment), ''), '(missing)') AS segment,
                 CAST(total(as_label(label)) AS integer) AS positives,
                 round(roc_auc(label, score), 3) AS auc
          FROM scored WHERE as_number(score) IS NOT NULL GROUP BY 1
          HAVING roc_auc(label, score)
                 < coalesce(as_number(:auc), (SELECT roc_auc(label, score) FROM scored))
          ORDER BY auc
      curves:
        title: Curves
        description: >-
          Each model, and then the first one in its 8 largest segments. Only probabilities have a
          calibration curve.
        hide_sql: true
        sql: |-
          WITH scored AS (SELECT label, score, health AS segment FROM predictions),  -- edit
          series AS (
            SELECT 1 AS part, 'score' AS name, binary_summary(label, score) AS summary FROM scored
            UNION ALL SELECT 1, 'challenger', binary_summary(label, challenger) FROM predictions  -- edit
            UNION ALL SELECT * FROM (
              SELECT 2, coalesce(nullif(trim(segment), ''), '(missing)'), binary_summary(label, score)
              FROM scored GROUP BY 2 ORDER BY count(*) DESC LIMIT 8))
          SELECT plot_svg(series.summary, kind, name) AS plot
          FROM series, binary_report(series.summary, NULL) AS r,
               (SELECT 'roc' AS kind UNION ALL SELECT 'precision_recall' UNION ALL SELECT 'calibration')
          WHERE kind <> 'calibration' OR r.brier_score IS NOT NULL
          GROUP BY part, kind ORDER BY part, kind DESC
