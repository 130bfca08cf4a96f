/* Each segment against all the others, corrected for their number. */
#include "base/decimal.h"
#include "reports/report.h"
#include "segments/rests.h"

typedef struct {
    Cells cells;
    size_t count;
    Tag *names;
    uint32_t *segment_of_cell;

    Rests rests;
    struct {
        double rows, pvalue, adjusted;
    } * segments;
    CriticalValues critical;
    size_t next;
} SegmentReport;

/* Only clusters tell how much weighted rows are worth. */
static bool is_testable(const SegmentReport *report)
{
    return !report->cells.weighted || report->rests.sums;
}

/* Holm's: the lowest of m p-values is multiplied by m, the next by m - 1, and none may fall. */
static bool test_segments(SegmentReport *report)
{
    Host *host = report->cells.host;
    KeyedItem *tested = host_alloc(host, report->count, sizeof *tested);
    size_t count = 0;
    for (size_t i = 0; tested && i < report->count && keep_going(host, 512); i++) {
        Comparison c = compare_with_its_rest(&report->rests, i);
        double pvalue = is_testable(report) ? gap_pvalue(&c, host) : NAN;
        report->segments[i].pvalue = report->segments[i].adjusted = pvalue;
        if (!isnan(pvalue))
            tested[count++] = (KeyedItem){.key = ~key_of(pvalue), .payload = i};
    }
    if (failed(host) || !sort_items(host, tested, count))
        return false;
    double adjusted = 0;
    for (size_t k = 0; k < count && keep_going(host, 8); k++) {
        adjusted = clamp(value_of_key(~tested[k].key) * (double)(count - k), adjusted, 1);
        report->segments[tested[k].payload].adjusted = adjusted;
    }
    return !failed(host);
}

static void *compare_segments(SegmentReport *report, const Clusters *clusters)
{
    const Cells *cells = &report->cells;
    report->segments = host_zalloc(cells->host, report->count, sizeof *report->segments);
    for (size_t i = 0; report->segments && i < cells->count; i++)
        report->segments[report->segment_of_cell[i]].rows += cells->samples[i].rows;
    bool ok = report->segments &&
              find_rests(&report->rests, cells, clusters, report->segment_of_cell, report->count) &&
              test_segments(report);
    return ok ? report : NULL;
}

/* There are never more segments than cells. */
static bool make_room_for_segments(SegmentReport *report)
{
    const Cells *cells = &report->cells;
    report->names = host_alloc(cells->host, cells->count, sizeof *report->names);
    report->segment_of_cell = host_alloc(cells->host, cells->count, sizeof(uint32_t));
    return !failed(cells->host);
}

static void *open_segment_report(const Args *args)
{
    SegmentReport *report = host_zalloc(args->scratch, 1, sizeof *report);
    if (!report || !open_segment_cells(&report->cells, GROUP_PER_ENTRY, args, 2) ||
        !make_room_for_segments(report))
        return NULL;
    for (; report->count < report->cells.count; report->count++) {
        report->names[report->count] = report->cells.entries[report->count].name;
        report->segment_of_cell[report->count] = (uint32_t)report->count;
    }
    return compare_segments(report, NULL);
}

/* The number of the segment that this value would be by itself, with no JSON around it. */
static uint32_t intern_segment(Dictionary *names, FeatureValue value, Host *host)
{
    NumberText number = format_number(value.number);
    Tag name = value.type == JSON_NULL     ? (Tag){.type = TAG_MISSING}
               : value.type == JSON_STRING ? tag_of_text(value.text)
               : value.whole               ? integer_tag(value.integer)
                             : tag_of_text((Span){number.text, number.text + strlen(number.text)});
    return dictionary_intern(names, host, &name);
}

static bool name_segments(SegmentReport *report, const Features *features)
{
    const Cells *cells = &report->cells;
    if (cells->count == 0)
        return true;
    if (features->count != 1) {
        fail(cells->host,
             "the segments' JSON objects must have one key beside the cluster's, got %d",
             features->count);
        return hint(cells->host, "keep the column to report on and the cluster; to compare several "
                                 "columns, use cluster_weak_segments");
    }
    const Feature *feature = &features->items[0];
    Dictionary names = {0};
    for (size_t i = 0; i < cells->count && !failed(cells->host) && keep_going(cells->host, 256);
         i++)
        report->segment_of_cell[i] =
            intern_segment(&names, numbered_value(feature, feature->value_of_cell[i]), cells->host);
    const uint32_t *ranks =
        failed(cells->host) ? NULL : dictionary_ranks(&names, report->names, cells->host);
    for (size_t i = 0; ranks && i < cells->count; i++)
        report->segment_of_cell[i] = ranks[report->segment_of_cell[i]];
    report->count = names.count;
    return ranks != NULL;
}

static void *open_cluster_segment_report(const Args *args)
{
    SegmentReport *report = host_zalloc(args->scratch, 1, sizeof *report);
    Features *features = host_zalloc(args->scratch, 1, sizeof *features);
    Clusters clusters;
    bool ok = report && features &&
              open_clustered_cells(&report->cells, features, &clusters, args) &&
              make_room_for_segments(report) && name_segments(report, features);
    return ok ? compare_segments(report, &clusters) : NULL;
}

static bool next_segment_report_row(void *cursor, SqlValue *row)
{
    SegmentReport *report = cursor;
    if (report->next == report->count)
        return false;
    size_t i = report->next++;
    const ClusterSums *sums = report->rests.sums;
    Comparison c = compare_with_its_rest(&report->rests, i);
    Interval value = {NAN, NAN}, gap = {NAN, NAN};
    if (is_testable(report)) {
        value = sums ? cluster_value_interval(&sums[i], c.measure, &c.set, &report->critical)
                     : value_interval(c.measure, &c.set, &report->critical);
        gap = gap_interval(&c, &report->critical);
    }
    const double numbers[] = {report->segments[i].rows,
                              c.value,
                              value.lower,
                              value.upper,
                              c.other_value,
                              c.gap,
                              gap.lower,
                              gap.upper,
                              report->segments[i].pvalue,
                              report->segments[i].adjusted};
    row[0] = tag_value(report->names[i]);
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
const Table cluster_segment_report = {COLUMNS(segment_report_columns),
                                      .open = open_cluster_segment_report,
                                      .next = next_segment_report_row, .passes = 8};
