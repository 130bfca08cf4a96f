/*
 * A summary is a state in stored form. This file reads and writes the header and the checksum
 * around it. Users store these bytes, so they must stay as docs/format.md describes them.
 */
#ifndef SQLMETRICS_SUMMARY_H
#define SQLMETRICS_SUMMARY_H

#include "base/part.h"
#include "base/utf8.h"

enum { CHECKSUM_BYTES = 8 }; /* the last of a summary */

typedef enum {
    SUMMARY_NONE = 0,
    SUMMARY_BINARY = 1,
    SUMMARY_CLASS = 2,
    SUMMARY_REGRESSION = 3,
    SUMMARY_VALUE = 4,
    SUMMARY_CATEGORY = 5,
    SUMMARY_KINDS
} SummaryKind;

#define SUMMARY_BIT(kind) (1U << SUMMARY_##kind)

/* More than any number of rows can weigh, and small enough to multiply by any cost. */
#define MAX_SUMMARY_WEIGHT 1e100

/* A summary whose header and checksum are right. Its contents are still untrusted. */
typedef struct {
    SummaryKind kind;
    bool segmented;
    Reader contents;
} Summary;

bool summary_open(const uint8_t *bytes, size_t size, Host *host, Summary *summary);

/*
 * Whether the text is a summary in hexadecimal, as either host prints one; and the hint for that.
 */
bool is_hexadecimal_summary(Span text);
bool hint_at_hexadecimal(Host *host);

/* "a binary summary", "a class summary by segment" ...; NULL for one that does not exist. */
const char *describe_summary(const Summary *summary);

/* To write one: summary_begin on an empty Writer, then the contents, then summary_seal. */
void summary_begin(Writer *out, SummaryKind kind, bool segmented);
SqlValue summary_seal(Writer *out);

/* What the contents of every kind start with, unless they are segments. */
typedef struct {
    int64_t skipped;  /* rows with a missing value */
    int64_t weighted; /* above 0 if any weight was not 1; a count, so that it can be undone */
} Provenance;

static inline void provenance_note_weight(Provenance *provenance, double weight, int sign)
{
    if (weight != 1)
        provenance->weighted += sign;
}

void provenance_encode(Provenance provenance, Writer *out);
Provenance provenance_decode(Reader *in);
extern const PartType provenance_part;

/* The weight of a cell or a category, which is above 0. */
void weight_encode(double weight, Writer *out);
double weight_decode(Reader *in);

/* Refuses to write what no reader would accept. */
void check_total_weight(double total, Host *host);

#endif
