/* One metric on two summaries of different rows, and the gap between them. */
#include "reports/report.h"
#include "segments/cells.h"

static void *open_gap_report(const Args *args)
{
    Host *host = args->scratch;
    if (args->reference.kind != args->summary.kind) {
        fail(host, "reference and summary must be of one kind, got %s and %s",
             describe_summary(&args->reference), describe_summary(&args->summary));
        return NULL;
    }
    Cells cells;
    Sample sides[2], both;
    if (!open_two_cells(&cells, args) ||
        !sample_sides(&cells, (const uint32_t[]){IN_SET, IN_OTHER}, sides, &both))
        return NULL;
    Comparison c = compare(&cells.measure, &sides[IN_SET], &sides[IN_OTHER], &both);

    Interval gap = {NAN, NAN}, quotient = {NAN, NAN};
    double pvalue = NAN;
    if (!cells.weighted) {
        gap = gap_interval(&c, &(CriticalValues){0});
        quotient = ratio_interval(&c);
        pvalue = gap_pvalue(&c, host);
    }
    const double numbers[] = {cells.samples[IN_OTHER].rows,
                              c.other_value,
                              cells.samples[IN_SET].rows,
                              c.value,
                              c.gap,
                              gap.lower,
                              gap.upper,
                              ratio(c.value, c.other_value),
                              quotient.lower,
                              quotient.upper,
                              pvalue};
    return open_report(&gap_report, numbers, NULL, args);
}

static const Column gap_columns[] = {
    NUMBER_COLUMN(reference_n), NUMBER_COLUMN(reference_value),
    NUMBER_COLUMN(n),           NUMBER_COLUMN(value),
    NUMBER_COLUMN(gap),         NUMBER_COLUMN(gap_lower),
    NUMBER_COLUMN(gap_upper),   NUMBER_COLUMN(ratio),
    NUMBER_COLUMN(ratio_lower), NUMBER_COLUMN(ratio_upper),
    NUMBER_COLUMN(p_value),
};

const Table gap_report = {COLUMNS(gap_columns), .open = open_gap_report, .next = next_report_row,
                          .rows = 1};
