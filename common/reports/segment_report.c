/* Each segment against all the others, corrected for their number. */
#include "reports/report.h"
#include "segments/cells.h"

typedef struct {
    Cells cells;
    Sample *each, *rests, all;
    struct {
        double own, adjusted;
    } * pvalues;
    CriticalValues critical;
    size_t next;
} SegmentReport;

static Comparison compare_segment(const SegmentReport *report, size_t i)
{
    return compare(&report->cells.measure, &report->each[i], &report->rests[i], &report->all);
}

/* Holm's: the lowest of m p-values is multiplied by m, the next by m - 1, and none may fall. */
static bool test_segments(SegmentReport *report)
{
    const Cells *cells = &report->cells;
    KeyedItem *tested = host_alloc(cells->host, cells->count, sizeof *tested);
    size_t count = 0;
    for (size_t i = 0; tested && i < cells->count && keep_going(cells->host, 512); i++) {
        Comparison c = compare_segment(report, i);
        double pvalue = cells->weighted ? NAN : gap_pvalue(&c, cells->host);
        report->pvalues[i].own = report->pvalues[i].adjusted = pvalue;
        if (!isnan(pvalue))
            tested[count++] = (KeyedItem){.key = ~key_of(pvalue), .payload = i};
    }
    if (failed(cells->host) || !sort_items(cells->host, tested, count))
        return false;
    double adjusted = 0;
    for (size_t k = 0; k < count && keep_going(cells->host, 8); k++) {
        adjusted = clamp(value_of_key(~tested[k].key) * (double)(count - k), adjusted, 1);
        report->pvalues[tested[k].payload].adjusted = adjusted;
    }
    return !failed(cells->host);
}

static void *open_segment_report(const Args *args)
{
    Host *host = args->scratch;
    SegmentReport *report = host_zalloc(host, 1, sizeof *report);
    if (!report || !open_segment_cells(&report->cells, GROUP_PER_CELL, args))
        return NULL;
    size_t count = report->cells.count;
    report->each = host_alloc(host, count, sizeof *report->each);
    report->rests = host_alloc(host, count, sizeof *report->rests);
    report->pvalues = host_alloc(host, count, sizeof *report->pvalues);
    bool ok = !failed(host) &&
              sample_each_and_rest(&report->cells, report->each, report->rests, &report->all) &&
              test_segments(report);
    return ok ? report : NULL;
}

static bool next_segment_report_row(void *cursor, SqlValue *row)
{
    SegmentReport *report = cursor;
    if (report->next == report->cells.count)
        return false;
    size_t i = report->next++;
    Comparison c = compare_segment(report, i);
    Interval value = {NAN, NAN}, gap = {NAN, NAN};
    if (!report->cells.weighted) {
        value = value_interval(c.measure, &c.set, &report->critical);
        gap = gap_interval(&c, &report->critical);
    }
    const double numbers[] = {report->cells.samples[i].rows,
                              c.value,
                              value.lower,
                              value.upper,
                              c.other_value,
                              c.gap,
                              gap.lower,
                              gap.upper,
                              report->pvalues[i].own,
                              report->pvalues[i].adjusted};
    row[0] = tag_value(report->cells.items[i].name);
    fill_row(row + 1, numbers, COUNT_OF(numbers));
    return true;
}

static const Column segment_report_columns[] = {
    COLUMN(segment, RESULT_TEXT),
    NUMBER_COLUMN(n),
    NUMBER_COLUMN(value),
    NUMBER_COLUMN(value_lower),
    NUMBER_COLUMN(value_upper),
    NUMBER_COLUMN(rest),
    NUMBER_COLUMN(gap),
    NUMBER_COLUMN(gap_lower),
    NUMBER_COLUMN(gap_upper),
    NUMBER_COLUMN(p_value),
    NUMBER_COLUMN(adjusted_p_value),
};

const Table segment_report = {COLUMNS(segment_report_columns), .open = open_segment_report,
                              .next = next_segment_report_row, .passes = 4};
