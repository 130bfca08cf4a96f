/* plot_svg: opens the summary of each series, and draws them. */
#include "plots/plot.h"

#include "catalogue/formulas.h"
#include "summaries/named_metric.h"
#include "views/series.h"

static const struct {
    SummaryKind needs;
    int headline;
    void (*draw)(Plot *plot);
} pictures[WORD_COUNT] = {
    [WORD_roc] = {SUMMARY_BINARY, FUNCTION_roc_auc, draw_roc},
    [WORD_precision_recall] = {SUMMARY_BINARY, FUNCTION_average_precision, draw_precision_recall},
    [WORD_calibration] = {SUMMARY_BINARY, FUNCTION_ece, draw_calibration},
    [WORD_confusion] = {SUMMARY_CLASS, FUNCTION_multiclass_accuracy, draw_confusion},
};

static bool open_series(Series *series, const SummarizedSeries *given, const Args *args)
{
    Host *scratch = args->scratch;
    if (given->summary.kind != pictures[args->picture].needs) {
        fail(scratch, "summary must be %s for this kind of plot, got %s",
             describe_summary(&(Summary){.kind = pictures[args->picture].needs}),
             describe_summary(&given->summary));
        return hint(
            scratch,
            "'confusion' takes a class_summary, such as class_summary("
            "as_label(label), as_number(score) >= 0.5), and the other kinds a binary_summary");
    }
    series->name = given->name;
    if (source_open(&series->source, &given->summary, scratch))
        series->headline =
            metric_with_defaults(&series->source, &catalogue[pictures[args->picture].headline],
                                 (Args){.scratch = scratch});
    return !failed(scratch);
}

const Label *label_series(const Plot *plot, int room)
{
    Tag names[MAX_SERIES] = {name_of("Model")};
    for (int i = 0; has_named_series(plot) && i < plot->count; i++)
        names[i] = plot->series[i].name;
    return fit_labels(names, plot->count, room, plot->out.host);
}

SqlValue plot_svg(const SeriesList *list, const Args *args)
{
    Host *scratch = args->scratch;
    if (!fit_in_one_plot(list->count, scratch))
        return null_value();
    Plot plot = {{.host = scratch}, args, host_alloc(scratch, list->count, sizeof(Series)), 0};
    for (; plot.series && plot.count < (int)list->count; plot.count++)
        if (!open_series(&plot.series[plot.count], &list->series[plot.count], args))
            return null_value();
    if (plot.count == 0)
        return null_value();
    pictures[args->picture].draw(&plot);
    return svg_end(&plot.out);
}
