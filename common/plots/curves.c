/* The pictures of binary summaries. */
#include "catalogue/formulas.h"
#include "plots/chart.h"
#include "reports/calibration_table.h"
#include "views/curve.h"

void draw_roc(Plot *plot)
{
    const Chart chart = {
        "ROC curve", "False positive rate", "True positive rate (recall)", "AUC", "Chance", 1};
    chart_begin(plot, &chart);
    chart_baseline(plot, &chart, NO_SERIES, (Point){0, 0}, (Point){1, 1});
    for (int i = 0; i < plot->count; i++) {
        const Series *series = &plot->series[i];
        if (isnan(series->headline))
            continue;
        Line line = line_begin(plot, &chart, i);
        Walk walk;
        walk_start(&walk, series->source.view, plot->out.host);
        do {
            Confusion c = walk_confusion(&walk);
            line_to(&line,
                    (Point){false_positive_rate(&c, plot->args), recall_score(&c, plot->args)});
        } while (walk_next(&walk));
        line_end(&line);
    }
}

/* In steps, as straight lines between the points would flatter it. Their area is the AP. */
static void draw_precision_steps(Plot *plot, const Chart *chart, int i)
{
    const Series *series = &plot->series[i];
    Line line = line_begin(plot, chart, i);
    Point point = {0, 0};
    Walk walk;
    for (walk_start(&walk, series->source.view, plot->out.host); walk_next_positive(&walk);) {
        Confusion c = walk_confusion(&walk);
        point.y = precision_score(&c, plot->args);
        line_to(&line, point);
        point.x = recall_score(&c, plot->args);
        line_to(&line, point);
    }
    line_end(&line);
}

static double positive_rate_of(const Series *series)
{
    double positives = curve_positives(series->source.view);
    return ratio(positives, positives + curve_negatives(series->source.view));
}

void draw_precision_recall(Plot *plot)
{
    const Chart chart = {"Precision-recall curve", "Recall", "Precision", "AP", "Positive rate", 1};
    chart_begin(plot, &chart);
    /* Models on the same rows share one baseline. */
    bool shared = true;
    for (int i = 1; i < plot->count; i++)
        shared &= positive_rate_of(&plot->series[i]) == positive_rate_of(plot->series);
    for (int i = 0; i < plot->count; i++) {
        if (isnan(plot->series[i].headline))
            continue;
        double rate = positive_rate_of(&plot->series[i]);
        if (i == 0 || !shared)
            chart_baseline(plot, &chart, shared ? NO_SERIES : i, (Point){0, rate},
                           (Point){1, rate});
        draw_precision_steps(plot, &chart, i);
    }
}

static void draw_bins(Plot *plot, const Chart *chart, int i, CalibrationBins bins, bool bars)
{
    Line line = line_begin(plot, chart, i);
    for (const CalibrationBin *bin = bins.at; bin < bins.end; bin++)
        line_to(&line, (Point){bin->mean_score, bin->positive_rate});
    line_end(&line);
    for (const CalibrationBin *bin = bins.at; bin < bins.end; bin++) {
        if (bars && !isnan(bin->rate.lower))
            chart_bar(plot, chart, i, (Point){bin->mean_score, bin->rate.lower},
                      (Point){bin->mean_score, bin->rate.upper});
        chart_dot(plot, chart, i, (Point){bin->mean_score, bin->positive_rate});
    }
}

/* By decile, on axes that end just past the data: a rare outcome has few high probabilities. */
void draw_calibration(Plot *plot)
{
    enum { MAX_SERIES_WITH_BARS = 4 };
    const int count = plot->count;
    bool bars = count <= MAX_SERIES_WITH_BARS;
    CalibrationBins bins[MAX_SERIES];
    double highest = 0;
    const Args deciles = {.scratch = plot->out.host, .bins = 10, .strategy = WORD_quantile};
    for (int i = 0; i < count; i++) {
        if (!calibration_bins(&plot->series[i].source, &deciles, &bins[i]))
            return;
        for (const CalibrationBin *bin = bins[i].at; bin < bins[i].end; bin++)
            highest = fmax(fmax(highest, bars ? bin->rate.upper : 0),
                           fmax(bin->mean_score, bin->positive_rate));
    }

    const Chart chart = {"Calibration",
                         "Mean predicted probability, by decile",
                         "Observed positive rate",
                         "ECE",
                         "Perfect calibration",
                         axis_end(highest)};
    chart_begin(plot, &chart);
    chart_baseline(plot, &chart, NO_SERIES, (Point){0, 0}, (Point){chart.max, chart.max});
    for (int i = 0; i < count; i++)
        if (bins[i].at < bins[i].end)
            draw_bins(plot, &chart, i, bins[i], bars);
}
