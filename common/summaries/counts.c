/* as_counts: the same contents, without the mark that says that they were weighted. */
#include "base/decimal.h"
#include "catalogue/formulas.h"
#include "containers/by_tag.h"
#include "summaries/source.h"
#include "views/categories.h"
#include "views/class_table.h"
#include "views/curve.h"

static bool is_count(double weight, Host *host)
{
    if (weight != floor(weight)) {
        fail(host, "summary must have whole weights to be counts of rows, got a weight of %s",
             format_number(weight).text);
        return hint(host, "for an interval with other weights, summarize by row id, as in "
                          "binary_summary_by(label, score, id, weight), and call cluster_interval");
    }
    if (weight > 0x1p53)
        return fail_limit(host, "a count is past the limit of 2^53, got %s",
                          format_number(weight).text);
    return true;
}

static bool values_have_counts(const SortedValues *values, Host *host)
{
    Scan scan;
    scan_start(&scan, host, values);
    for (double value, weight; scan_next(&scan, &value, &weight);)
        if (!is_count(weight, host))
            return false;
    return !failed(host);
}

static bool cells_have_counts(const ClassTable *table, Host *host)
{
    for (size_t i = 0; i < table->cell_count; i++)
        if (!is_count(table->cells[i].weight, host) || !keep_going(host, 1))
            return false;
    return true;
}

static bool categories_have_counts(const Categories *categories, Host *host)
{
    for (Categories each = *categories; next_category(&each, host);)
        if (!is_count(each.weight, host))
            return false;
    return !failed(host);
}

static bool has_counts(const Source *source, Host *host)
{
    if (source->kind == SUMMARY_CATEGORY)
        return categories_have_counts(source->view, host);
    if (source->kind == SUMMARY_CLASS)
        return cells_have_counts(source->view, host);
    const Curve *curve = source->view;
    return values_have_counts(&curve->positives, host) &&
           values_have_counts(&curve->negatives, host);
}

/* The contents of a plain summary, or of one segment. */
static bool put_as_counts(Writer *out, SummaryKind kind, Reader contents)
{
    Scratch scratch;
    Host *host = scratch_open(&scratch, out->host);
    Source source;
    bool counted =
        source_open(&source, &(Summary){kind, false, contents}, host) && has_counts(&source, host);
    scratch_clear(&scratch);
    if (!counted || !keep_going(out->host, host->work))
        return false;
    provenance_encode((Provenance){.skipped = provenance_decode(&contents).skipped}, out);
    put_bytes(out, contents.at, bytes_left(&contents));
    return !failed(out->host);
}

static void put_segments_as_counts(Writer *out, const Summary *summary)
{
    TaggedReader segments = {.in = summary->contents};
    Writer segment = {.host = out->host};
    while (next_tagged(&segments, out->host) &&
           put_as_counts(&segment, summary->kind, segments.item)) {
        tag_encode(segments.tag, out);
        put_varint(out, segment.size);
        put_bytes(out, segment.bytes, segment.size);
        segment.size = 0;
    }
}

SqlValue as_counts(const Args *args)
{
    const Summary *summary = &args->summary;
    if (summary->kind == SUMMARY_REGRESSION) {
        fail(args->scratch, "summary must be any summary but a regression one, got %s",
             describe_summary(summary));
        hint(args->scratch, "it keeps only sums, which cannot show that its weights were whole");
        return null_value();
    }
    Writer out = {.host = args->scratch};
    summary_begin(&out, summary->kind, summary->segmented);
    if (summary->segmented)
        put_segments_as_counts(&out, summary);
    else
        put_as_counts(&out, summary->kind, summary->contents);
    return summary_seal(&out);
}
