/* The drift functions: each opens two summaries as distributions, and compares them. */
#include "metrics/drift.h"
#include "reports/report.h"
#include "views/class_table.h"

static bool holds_numbers(const Summary *summary)
{
    return summary->kind == SUMMARY_VALUE || summary->kind == SUMMARY_BINARY;
}

/* A class summary's predictions as they were written, whatever the spelling of its truths. */
static bool open_predictions(Source *source, const Summary *summary, Host *scratch)
{
    Reader in = summary->contents;
    *source = (Source){summary->kind, .provenance = provenance_decode(&in)};
    const ClassTable *table = class_table_decode(&in, scratch);
    Categories *predictions = host_alloc(scratch, 1, sizeof *predictions);
    if (!table || !predictions || !intact(&in, scratch, bytes_left(&in) == 0))
        return false;

    Writer out = {.host = scratch};
    for (size_t k = 0; k < table->class_count && keep_going(scratch, 8); k++)
        if (table->totals[k].predicted > 0)
            put_category(&out, table->classes[k], table->totals[k].predicted);
    end_categories(&out);
    if (failed(scratch))
        return false;
    Reader list = reader_of(out.bytes, out.size);
    source->view = predictions;
    return open_categories(&list, scratch, predictions);
}

/* The source's view is then a Curve for numbers, and else Categories. */
static bool open_distribution(Source *source, const Summary *summary, Host *scratch)
{
    return (summary->kind == SUMMARY_CLASS ? open_predictions : source_open)(source, summary,
                                                                             scratch);
}

typedef struct {
    Source reference, current;
    Drift drift;
} Compared;

static bool compare(Compared *c, const Args *args, double bins, bool exact)
{
    Host *scratch = args->scratch;
    bool numbers = holds_numbers(&args->reference);
    if (numbers != holds_numbers(&args->summary)) {
        fail(scratch,
             "reference and summary must both hold numbers or both categories, got %s and %s",
             describe_summary(&args->reference), describe_summary(&args->summary));
        hint(scratch, "summarize both with value_summary, or both with category_summary");
        return false;
    }
    if (!open_distribution(&c->reference, &args->reference, scratch) ||
        !open_distribution(&c->current, &args->summary, scratch))
        return false;
    const void *reference = c->reference.view, *current = c->current.view;
    c->drift = numbers ? drift_of_numbers(reference, current, bins, exact, scratch)
                       : drift_of_categories(*(const Categories *)reference,
                                             *(const Categories *)current, bins, scratch);
    return !failed(scratch);
}

double psi(const Args *args)
{
    Compared c;
    return compare(&c, args, args->bins, false) ? c.drift.psi : NAN;
}

double js_distance(const Args *args)
{
    Compared c;
    return compare(&c, args, args->bins, false) ? c.drift.js_distance : NAN;
}

double wasserstein_distance(const Args *args)
{
    Compared c;
    return compare(&c, args, NAN, true) ? c.drift.wasserstein_distance : NAN;
}

double ks_distance(const Args *args)
{
    Compared c;
    return compare(&c, args, NAN, true) ? c.drift.ks_distance : NAN;
}

/* Skipped rows are counted and not weighed, so they cannot be set against weights. */
static double missing_rate(Provenance provenance, double n)
{
    double skipped = (double)provenance.skipped;
    return provenance.weighted > 0 ? NAN : ratio(skipped, skipped + n);
}

static void *open_drift_report(const Args *args)
{
    Compared c;
    if (!compare(&c, args, args->bins, true))
        return NULL;
    const Drift *drift = &c.drift;
    bool weighted = c.reference.provenance.weighted > 0 || c.current.provenance.weighted > 0;
    const double numbers[] = {
        drift->reference.n,
        drift->current.n,
        missing_rate(c.reference.provenance, drift->reference.n),
        missing_rate(c.current.provenance, drift->current.n),
        drift->reference.mean,
        drift->current.mean,
        drift->psi,
        drift->js_distance,
        drift->wasserstein_distance,
        drift->ks_distance,
        drift->unseen_rate,
        weighted ? NAN : drift->p_value,
    };
    return open_report(&drift_report, numbers, NULL, args);
}

static const Column columns[] = {
    NUMBER_COLUMN(reference_n),
    NUMBER_COLUMN(n),
    NUMBER_COLUMN(reference_missing_rate),
    NUMBER_COLUMN(missing_rate),
    NUMBER_COLUMN(reference_mean),
    NUMBER_COLUMN(mean),
    NUMBER_COLUMN(psi),
    NUMBER_COLUMN(js_distance),
    NUMBER_COLUMN(wasserstein_distance),
    NUMBER_COLUMN(ks_distance),
    NUMBER_COLUMN(unseen_rate),
    NUMBER_COLUMN(p_value),
};

const Table drift_report = {COLUMNS(columns), .open = open_drift_report, .next = next_report_row,
                            .rows = 1, .passes = 3};
