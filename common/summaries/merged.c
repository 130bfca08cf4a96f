/*
 * States whose rows are summaries. The first summary decides the kind, and with it the type of
 * state that such summaries are made from. Each summary's contents are then merged into one state
 * of that type, just as a parallel worker's partial state is. A window removes one by merging it
 * with a sign of -1.
 */
#include "catalogue/formulas.h"
#include "states/segments.h"
#include "summaries/kinds.h"
#include "views/series.h"

typedef struct Merged {
    const StateType *type; /* NULL while it holds no summary */
    Summary first;         /* for its kind only: its contents have gone */
    void *state;
    int64_t summaries;
    Host *host; /* that owns the state */
} Merged;

static void release_merged(void *part, Host *host)
{
    Merged *merged = part;
    if (merged->state)
        part_release(&merged->type->parts, merged->state, host);
    host_free(host, merged->state);
    *merged = (Merged){0};
}

static bool merge_summary(Merged *merged, Host *host, const Summary *summary, int sign)
{
    const StateType *type = state_of_summary(summary);
    if (!merged->type) {
        *merged = (Merged){type, *summary, host_zalloc(host, 1, type->parts.size), 0, host};
        if (!merged->state)
            return false;
    }
    if (type != merged->type) {
        fail(host, "summaries of different kinds cannot be merged: got %s and %s",
             describe_summary(&merged->first), describe_summary(summary));
        return hint(host, "keep each kind in its own column, or GROUP BY the kind");
    }

    Reader in = summary->contents;
    if (!part_merge(&type->parts, merged->state, host, &in, sign) ||
        !intact(&in, host, bytes_left(&in) == 0))
        return false;
    merged->summaries += sign;
    if (merged->summaries == 0)
        release_merged(merged, host);
    return true;
}

static bool update_merged(void *state, Host *host, const Row *row, int sign)
{
    return merge_summary(state, host, &row->summary, sign);
}

static void encode_merged(void *part, Host *host, Writer *out)
{
    Merged *merged = part;
    if (!merged->type)
        return;
    put_byte(out, merged->first.kind);
    put_byte(out, merged->first.segmented);
    part_encode(&merged->type->parts, merged->state, host, out);
}

static bool merge_merged(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    if (bytes_left(in) == 0)
        return true;
    Summary summary = {.kind = (SummaryKind)get_byte(in)};
    summary.segmented = get_byte(in);
    summary.contents = *in;
    get_bytes(in, bytes_left(in));
    return intact(in, host, describe_summary(&summary) != NULL) &&
           merge_summary(part, host, &summary, sign);
}

static const void *view_merged(void *state, Host *host, Host *scratch)
{
    return state;
}

const StateType merged_state = {
    .parts = {sizeof(Merged), .encode = encode_merged, .merge = merge_merged,
              .release = release_merged},
    .grows = true,
    .update = update_merged,
    .view = view_merged,
};

SqlValue merge_summaries(const Merged *merged, const Args *args)
{
    if (!merged->type)
        return null_value();
    return summary_of_state(merged->type, merged->state, merged->host, args->scratch);
}

static const void *view_series(void *state, Host *host, Host *scratch)
{
    const ByTag *by_name = state;
    SummarizedSeries *series = host_alloc(scratch, by_name->occupied, sizeof *series);
    const uint32_t *order = dictionary_order(&by_name->tags, scratch);
    SeriesList view = {series, 0};
    for (size_t i = 0; i < by_name->count && !failed(scratch) && keep_going(scratch, 64); i++) {
        const Merged *merged = by_tag_occupant(by_name, order[i]);
        if (!merged)
            continue;
        SqlValue bytes = summary_of_state(merged->type, merged->state, host, scratch);
        series[view.count].name = dictionary_tag(&by_name->tags, order[i]);
        summary_open(bytes.bytes, bytes.size, scratch, &series[view.count++].summary);
    }
    return copy_view(scratch, &view, sizeof view);
}

SEGMENTS_STATE(merged_series, merged_state, view_series);
