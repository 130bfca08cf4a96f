/* plot_svg: merges the summaries of each series, and draws them. */
#include "plots/plot.h"

#include "formulas.h"
#include "reports/report.h"
#include "states/segments.h"

DEFINE_SEGMENTS_STATE(merged_series, merged_state)

/* In the order of the argument's words. */
static const struct {
    SummaryKind needs;
    const char *headline;
    void (*draw)(Plot *plot);
} pictures[] = {
    {SUMMARY_BINARY, "roc_auc", draw_roc},
    {SUMMARY_BINARY, "average_precision", draw_precision_recall},
    {SUMMARY_BINARY, "ece", draw_calibration},
    {SUMMARY_CLASS, "multiclass_accuracy", draw_confusion},
};

static bool open_series(Series *series, Class name, const struct Merged *merged, const Args *args)
{
    Host *scratch = args->scratch;
    *series = (Series){.name = name, .args = *args};
    Summary *summary = &series->args.summary;
    SqlValue bytes = merge_summaries(merged, args);
    if (failed(scratch) || !summary_open(bytes.bytes, bytes.size, scratch, summary))
        return false;
    if (summary->kind != pictures[args->kind].needs) {
        fail(scratch, "summary must be %s for this kind of plot, got %s",
             describe_summary(&(Summary){.kind = pictures[args->kind].needs}),
             describe_summary(summary));
        return hint(scratch, "'confusion' takes a class_summary, such as class_summary(label, "
                             "score >= 0.5), and the other kinds a binary_summary");
    }
    series->view = summary_view(summary, args);
    if (series->view)
        series->headline =
            report_number(pictures[args->kind].headline, series->view, &series->args);
    return !failed(scratch);
}

/* Counted here, not as rows arrive: a window's state may briefly hold more than its frame. */
static bool within_limit(const Segments *segments, Host *host)
{
    size_t count = 0;
    for (uint32_t id = 0; id < segments->count; id++)
        count += segment_state(segments, id) != NULL;
    if (count <= MAX_SERIES)
        return true;
    fail_limit(host, "series are past the limit of %d in one plot, got %zu", MAX_SERIES, count);
    return hint(host, "give the small ones one name, or GROUP BY to make several plots");
}

SqlValue plot_svg(const Segments *segments, const Args *args)
{
    Host *scratch = args->scratch;
    if (!within_limit(segments, scratch))
        return null_value();
    Plot plot = {.out.host = scratch, .series = host_alloc(scratch, MAX_SERIES, sizeof(Series))};
    const uint32_t *order = dictionary_order(&segments->keys, scratch);
    for (size_t i = 0; plot.series && order && i < segments->count; i++) {
        const struct Merged *merged = segment_state(segments, order[i]);
        if (merged && !open_series(&plot.series[plot.count++],
                                   dictionary_class(&segments->keys, order[i]), merged, args))
            return null_value();
    }
    if (plot.count == 0)
        return null_value();
    pictures[args->kind].draw(&plot);
    return svg_end(&plot.out);
}
