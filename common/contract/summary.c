#include "contract/summary.h"

#include <math.h>

#include "base/hash.h"

enum {
    FORMAT_VERSION = 1,
    FLAG_SEGMENTED = 1,
    HEADER_BYTES = 8,
    /* PostgreSQL dumps a value as hex, in one allocation of at most 1 GB. */
    MAX_SUMMARY_BYTES = 500 * 1000 * 1000,
};

static const char magic[4] = {'S', 'Q', 'M', 'S'};

/* Plain, and then by segment, for the kinds that can be. */
static const char *const descriptions[SUMMARY_KINDS][2] = {
    [SUMMARY_BINARY] = {"a binary summary", "a binary summary by segment"},
    [SUMMARY_CLASS] = {"a class summary", "a class summary by segment"},
    [SUMMARY_REGRESSION] = {"a regression summary", "a regression summary by segment"},
    [SUMMARY_VALUE] = {"a value summary"},
    [SUMMARY_CATEGORY] = {"a category summary"},
};

const char *describe_summary(const Summary *summary)
{
    return (size_t)summary->kind < SUMMARY_KINDS ? descriptions[summary->kind][summary->segmented]
                                                 : NULL;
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

bool is_hexadecimal_summary(Span text)
{
    static const char start[] = "53514d53";
    if (span_size(text) >= 2 && memcmp(text.at, "\\x", 2) == 0)
        text.at += 2;
    return span_size(text) >= strlen(start) &&
           equals_ignoring_case((Span){text.at, text.at + strlen(start)}, start);
}

bool hint_at_hexadecimal(Host *host)
{
    return hint(host, "this is one in hexadecimal: write decode(x, 'hex') in PostgreSQL, or "
                      "unhex(x, '\\x') from SQLite 3.41; before that, store what Python's "
                      "bytes.fromhex gives");
}

bool summary_open(const uint8_t *bytes, size_t size, Host *host, Summary *summary)
{
    if (size < sizeof magic || memcmp(bytes, magic, sizeof magic) != 0) {
        fail(host, "this value of %zu bytes is not a sqlmetrics summary", size);
        const char *text = (const char *)bytes;
        if (size > 0 && is_hexadecimal_summary((Span){text, text + size}))
            return hint_at_hexadecimal(host);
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
    return describe_summary(summary) || fail_newer(host, "kind", kind);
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

static void encode_provenance(void *part, Host *host, Writer *out)
{
    provenance_encode(*(Provenance *)part, out);
}

static bool merge_provenance(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    Provenance *provenance = part;
    Provenance other = provenance_decode(in);
    provenance->weighted += sign * other.weighted;
    return intact(
        in, host,
        !__builtin_add_overflow(provenance->skipped, sign * other.skipped, &provenance->skipped));
}

const PartType provenance_part = {sizeof(Provenance), .encode = encode_provenance,
                                  .merge = merge_provenance};

/* A whole weight is a varint. Any other is a 0, which nothing weighs, and then a double. */
void weight_encode(double weight, Writer *out)
{
    bool whole = weight <= 0x1p53 && weight == floor(weight);
    put_varint(out, whole ? (uint64_t)weight : 0);
    if (!whole)
        put_double(out, weight);
}

double weight_decode(Reader *in)
{
    uint64_t whole = get_varint(in);
    double weight = whole > 0 ? (double)whole : get_double(in);
    require(in, whole <= UINT64_C(1) << 53 && weight > 0 && weight <= MAX_SUMMARY_WEIGHT);
    return weight;
}

void check_total_weight(double total, Host *host)
{
    if (total > MAX_SUMMARY_WEIGHT)
        fail_limit(host, "the total weight of a summary is past the limit of 1e100");
}
