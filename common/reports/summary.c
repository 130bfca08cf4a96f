#include "reports/summary.h"

#include "base/hash.h"
#include "formulas.h"
#include "reports/binary.h"
#include "states/class_table.h"

enum {
    FORMAT_VERSION = 1,
    FLAG_SEGMENTED = 1,
    HEADER_BYTES = 8,
    CHECKSUM_BYTES = 8,
    /* PostgreSQL dumps a value as hex, in one allocation of at most 1 GB. */
    MAX_SUMMARY_BYTES = 500 * 1000 * 1000,
};

static const char magic[4] = {'S', 'Q', 'M', 'S'};

static const struct {
    const StateType *plain, *segmented;
    const char *plain_name, *segmented_name;
    /* Optional: a view straight from the bytes, in place of merging them into a state. */
    const void *(*view_in_place)(Reader *contents, Host *scratch);
} kinds[] = {
    [SUMMARY_BINARY] = {&scores_state, &binary_segments_state, "a binary summary",
                        "a binary summary by segment", curve_in_place},
    [SUMMARY_CLASS] = {&classes_state, &class_segments_state, "a class summary",
                       "a class summary by segment", class_table_in_place},
    [SUMMARY_REGRESSION] = {&regression_state, &regression_segments_state, "a regression summary",
                            "a regression summary by segment", NULL},
};

const StateType *summary_state_type(const Summary *summary)
{
    if ((size_t)summary->kind >= COUNT_OF(kinds))
        return NULL;
    return summary->segmented ? kinds[summary->kind].segmented : kinds[summary->kind].plain;
}

Summary summary_shape_of(const StateType *type)
{
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        if (type == kinds[kind].plain || type == kinds[kind].segmented)
            return (Summary){.kind = (SummaryKind)kind, .segmented = type != kinds[kind].plain};
    return (Summary){.kind = SUMMARY_NONE};
}

const char *describe_summary(const Summary *summary)
{
    return summary->segmented ? kinds[summary->kind].segmented_name
                              : kinds[summary->kind].plain_name;
}

static bool fail_too_large(Host *host, size_t size)
{
    fail_limit(host, "summary is past the limit of 500 MB, got %zu bytes", size);
    return hint(host, "round the scores with coarse_score(score, 3), or summarize smaller groups");
}

static bool fail_newer(Host *host, const char *what, unsigned number)
{
    fail(host, "summary has %s %u, which this version of sqlmetrics does not know", what, number);
    return hint(host, "a newer version wrote it: upgrade sqlmetrics here");
}

bool summary_open(const uint8_t *bytes, size_t size, Host *host, Summary *summary)
{
    if (size < sizeof magic || memcmp(bytes, magic, sizeof magic) != 0) {
        fail(host, "this value of %zu bytes is not a sqlmetrics summary", size);
        return hint(host, "make one with binary_summary, class_summary or regression_summary");
    }
    if (size < HEADER_BYTES + CHECKSUM_BYTES)
        return fail(host, "summary is truncated: it has only %zu bytes", size);
    if (size > MAX_SUMMARY_BYTES)
        return fail_too_large(host, size);

    /* The version comes first, since a later one may place its checksum elsewhere. */
    unsigned version = bytes[4], kind = bytes[5], flags = bytes[6] | (unsigned)bytes[7] << 8;
    if (version > FORMAT_VERSION)
        return fail_newer(host, "format version", version);
    size_t checked = size - CHECKSUM_BYTES;
    if (version == 0 || xxh64(bytes, checked, 0) != load_u64(bytes + checked))
        return fail(host, "summary is damaged or truncated: its checksum does not match");
    if (flags & ~(unsigned)FLAG_SEGMENTED)
        return fail_newer(host, "flags", flags);

    *summary = (Summary){(SummaryKind)kind, flags & FLAG_SEGMENTED,
                         reader_of(bytes + HEADER_BYTES, checked - HEADER_BYTES)};
    return summary_state_type(summary) || fail_newer(host, "kind", kind);
}

const void *summary_view(const Summary *summary, const Args *parameters)
{
    Host *scratch = parameters->scratch;
    Reader in = summary->contents;
    const void *view = NULL;
    if (kinds[summary->kind].view_in_place) {
        view = kinds[summary->kind].view_in_place(&in, scratch);
    } else {
        const StateType *type = summary_state_type(summary);
        void *state = host_zalloc(scratch, 1, type->size);
        if (state && type->merge(state, scratch, &in, 1))
            view = type->view(state, scratch, parameters);
    }
    return view && intact(&in, scratch, bytes_left(&in) == 0) ? view : NULL;
}

void summary_begin(Writer *out, SummaryKind kind, bool segmented)
{
    put_bytes(out, magic, sizeof magic);
    put_byte(out, FORMAT_VERSION);
    put_byte(out, kind);
    put_byte(out, segmented ? FLAG_SEGMENTED : 0);
    put_byte(out, 0);
}

SqlValue summary_seal(Writer *out)
{
    if (out->size + CHECKSUM_BYTES > MAX_SUMMARY_BYTES)
        fail_too_large(out->host, out->size + CHECKSUM_BYTES);
    if (!failed(out->host))
        put_u64(out, xxh64(out->bytes, out->size, 0));
    return written_value(out, VALUE_BLOB);
}

SqlValue summary_of_state(const StateType *type, void *state, Host *host, Host *scratch)
{
    Summary shape = summary_shape_of(type);
    Writer out = {.host = scratch};
    summary_begin(&out, shape.kind, shape.segmented);
    type->encode(state, host, &out);
    return summary_seal(&out);
}

enum { PROVENANCE_WEIGHTED = 1 };

void provenance_encode(Provenance provenance, Writer *out)
{
    put_byte(out, provenance.weighted > 0 ? PROVENANCE_WEIGHTED : 0);
    put_varint(out, (uint64_t)provenance.skipped);
}

Provenance provenance_decode(Reader *in)
{
    unsigned flags = get_byte(in);
    uint64_t skipped = get_varint(in);
    if (!require(in, flags <= PROVENANCE_WEIGHTED && skipped <= INT64_MAX))
        return (Provenance){0};
    return (Provenance){.skipped = (int64_t)skipped, .weighted = flags};
}

bool provenance_merge(Provenance *provenance, Host *host, Reader *in, int sign)
{
    Provenance other = provenance_decode(in);
    provenance->weighted += sign * other.weighted;
    return intact(
        in, host,
        !__builtin_add_overflow(provenance->skipped, sign * other.skipped, &provenance->skipped));
}

Provenance summary_provenance(const Summary *summary)
{
    Reader in = summary->contents;
    return provenance_decode(&in);
}
