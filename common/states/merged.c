#include "states/merged.h"

#include "formulas.h"

static void release_merged(void *state, Host *host)
{
    Merged *merged = state;
    if (merged->state)
        merged->type->release(merged->state, host);
    host_free(host, merged->state);
    *merged = (Merged){0};
}

static bool merge_summary(Merged *merged, Host *host, const Summary *summary, int sign)
{
    const StateType *type = summary_state_type(summary);
    if (!merged->type) {
        *merged = (Merged){type, host_zalloc(host, 1, type->size), 0, host};
        if (!merged->state)
            return false;
    }
    if (type != merged->type) {
        Summary held = summary_shape_of(merged->type);
        fail(host, "summaries of different kinds cannot be merged: got %s and %s",
             describe_summary(&held), describe_summary(summary));
        return hint(host, "keep each kind in its own column, or GROUP BY the kind");
    }

    Reader in = summary->contents;
    if (!type->merge(merged->state, host, &in, sign) || !intact(&in, host, bytes_left(&in) == 0))
        return false;
    merged->summaries += sign;
    if (merged->summaries == 0)
        release_merged(merged, host);
    return true;
}

static bool update_merged(void *state, Host *host, const Args *row, int sign)
{
    return merge_summary(state, host, &row->summary, sign);
}

static bool encode_merged(void *state, Host *host, Writer *out)
{
    Merged *merged = state;
    if (!merged->type)
        return true;
    Summary shape = summary_shape_of(merged->type);
    put_byte(out, shape.kind);
    put_byte(out, shape.segmented);
    return merged->type->encode(merged->state, host, out);
}

static bool merge_merged(void *state, Host *host, Reader *in, int sign)
{
    if (bytes_left(in) == 0)
        return true;
    Summary summary = {.kind = (SummaryKind)get_byte(in)};
    summary.segmented = get_byte(in);
    summary.contents = *in;
    get_bytes(in, bytes_left(in));
    return intact(in, host, summary_state_type(&summary) != NULL) &&
           merge_summary(state, host, &summary, sign);
}

static const void *view_merged(void *state, Host *host, const Args *parameters)
{
    return state;
}

const StateType merged_state = {
    .size = sizeof(Merged),
    .grows = true,
    .update = update_merged,
    .encode = encode_merged,
    .merge = merge_merged,
    .view = view_merged,
    .release = release_merged,
};

SqlValue merge_summaries(const Merged *merged, const Args *args)
{
    if (!merged->type)
        return null_value();
    return summary_of_state(merged->type, merged->state, merged->host, args->scratch);
}
