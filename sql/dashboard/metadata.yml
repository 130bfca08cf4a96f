# Saved queries for Datasette. For your own data, change the database's name below, and in each
# query the lines marked "edit". Keep the names: write "churned AS label" for a column churned.
title: sqlmetrics
extra_css_urls:  # on a phone, Datasette's fields would cover their labels
  - data:text/css,form.sql%20label{width:auto;padding-right:1em}
databases:
  demo:  # the file's name, without .db
    queries:
      segments:
        title: Segment report
        description: >-
          With the field empty, the threshold flags about as many rows as are positive. Skipped
          rows lack a label or a score. The last line comes from merged summaries, not from adding
          up the lines above it.
        hide_sql: true
        sql: |-
          WITH scored AS (SELECT label, score, health AS segment FROM predictions),  -- edit
          segments AS (
            SELECT coalesce(segment, '(missing)') AS segment, summary
            FROM summary_segments((SELECT binary_summary_by(label, score, segment) FROM scored))),
          overall AS (SELECT merge_summaries(summary) AS summary FROM segments),
          chosen AS (
            SELECT min_score, max_score, coalesce(
                     nullif(trim(:threshold), ''),
                     summary_metric(summary, 'threshold_at_capacity', summary_metric(summary, 'positives')),
                     max_score) AS cut
            FROM overall LEFT JOIN gains_table(overall.summary, 1))
          SELECT segment,
                 CASE WHEN as_number(cut) > max_score
                      THEN cut || ' flags no row: the highest score is ' || max_score
                      WHEN as_number(cut) < min_score
                      THEN cut || ' flags every row: the lowest score is ' || min_score
                      ELSE cut END AS threshold,
                 CAST(n AS integer) AS n,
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
        # A field is text, which SQLite holds greater than any number.
        sql: |-
          WITH scored AS (SELECT label, score, health AS segment FROM predictions),  -- edit
          segments AS (
            SELECT coalesce(segment, '(missing)') AS segment, summary
            FROM summary_segments((SELECT binary_summary_by(label, score, segment) FROM scored)))
          SELECT segment, CAST(positives AS integer) AS positives, round(roc_auc, 3) AS auc
          FROM segments, binary_report(segments.summary, NULL)
          WHERE roc_auc < coalesce(as_number(:auc), (SELECT roc_auc(label, score) FROM scored))
          ORDER BY roc_auc
      curves:
        title: Curves
        description: >-
          Both models on the rows that have both scores, and then the first model in its 8 largest
          segments. Only probabilities have a calibration curve.
        hide_sql: true
        # With only one model, write "NULL AS challenger".
        sql: |-
          WITH scored AS (SELECT label, score, challenger, health AS segment FROM predictions),  -- edit
          names AS (SELECT 'score' AS model, 'challenger' AS other),  -- edit
          segments AS (
            SELECT coalesce(segment, '(missing)') AS segment, summary
            FROM summary_segments((SELECT binary_summary_by(label, score, segment) FROM scored))),
          shared AS (
            SELECT binary_summary(label, score) AS first, binary_summary(label, challenger) AS second
            FROM scored WHERE as_number(score) IS NOT NULL AND (as_number(challenger) IS NOT NULL
                              OR (SELECT count(as_number(challenger)) FROM scored) = 0)),
          series AS (
            SELECT 1 AS part, model AS name, first AS summary FROM names, shared
            UNION ALL SELECT 1, other, second FROM names, shared
            UNION ALL SELECT * FROM (
              SELECT 2, model || ': ' || segment, summary FROM names, segments
              ORDER BY summary_metric(summary, 'n') DESC LIMIT 8))
          SELECT printf('%s, on %,d rows', iif(part = 1, 'By model', 'By segment'),
                        iif(part = 1, max(r.n), sum(r.n))) AS curves,
                 plot_svg(series.summary, kind, name) AS plot
          FROM series, binary_report(series.summary, NULL) AS r,
               (SELECT 'roc' AS kind UNION ALL SELECT 'precision_recall' UNION ALL SELECT 'calibration')
          WHERE r.n > 0 AND (kind <> 'calibration' OR r.brier_score IS NOT NULL)
          GROUP BY part, kind ORDER BY part, kind DESC
