/* The stored form of a state. The bytes are a promise: see docs/format.md. */
#ifndef SQLMETRICS_SUMMARY_H
#define SQLMETRICS_SUMMARY_H

#include "base/codec.h"

struct Args;
struct StateType;

typedef enum {
    SUMMARY_NONE = 0,
    SUMMARY_BINARY = 1,
    SUMMARY_CLASS = 2,
    SUMMARY_REGRESSION = 3,
} SummaryKind;

/* More than any number of rows can weigh, and small enough to multiply by any cost. */
#define MAX_SUMMARY_WEIGHT 1e100

/* A summary whose header and checksum are right. Its contents are still untrusted. */
typedef struct {
    SummaryKind kind;
    bool segmented;
    Reader contents;
} Summary;

bool summary_open(const uint8_t *bytes, size_t size, Host *host, Summary *summary);

/* The state whose encoding the contents are; NULL for an unknown kind. */
const struct StateType *summary_state_type(const Summary *summary);

/* The reverse: a summary of that state, with no contents. */
Summary summary_shape_of(const struct StateType *type);

/* "a binary summary", "a class summary by segment" ... */
const char *describe_summary(const Summary *summary);

/* What the formulas of its own state would see, in parameters->scratch. NULL on failure. */
const void *summary_view(const Summary *summary, const struct Args *parameters);

/* To write one: summary_begin on an empty Writer, then the contents, then summary_seal. */
void summary_begin(Writer *out, SummaryKind kind, bool segmented);
SqlValue summary_seal(Writer *out);

SqlValue summary_of_state(const struct StateType *type, void *state, Host *host, Host *scratch);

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
bool provenance_merge(Provenance *provenance, Host *host, Reader *in, int sign);
Provenance summary_provenance(const Summary *summary);

#endif
