#include "input/summary_kinds.h"

#include "formulas.h"

static Reading read_any(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    if (value->type != VALUE_BLOB)
        return reject(argument, value, host);
    return summary_open(value->bytes, value->size, host, field) ? READ_OK : READ_FAILED;
}

static Reading reject_kind(const Argument *argument, const Summary *summary, Host *host)
{
    fail(host, "%s must be %s, got %s", argument->name, argument->expected,
         describe_summary(summary));
    return READ_FAILED;
}

Reading read_summary_of_kind(const Argument *argument, const SqlValue *value, Host *host,
                             SummaryKind kind, Summary *summary)
{
    if (read_any(argument, value, host, summary) == READ_FAILED)
        return READ_FAILED;
    if (summary->segmented) {
        fail(host, "%s is %s, which must be unpacked with summary_segments", argument->name,
             describe_summary(summary));
        hint(host, "write FROM ..., summary_segments(s) AS g, and pass g.summary");
        return READ_FAILED;
    }
    return kind == SUMMARY_NONE || summary->kind == kind ? READ_OK
                                                         : reject_kind(argument, summary, host);
}

static Reading read_plain(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    return read_summary_of_kind(argument, value, host, SUMMARY_NONE, field);
}

static Reading read_binary(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    return read_summary_of_kind(argument, value, host, SUMMARY_BINARY, field);
}

static Reading read_segmented(const Argument *argument, const SqlValue *value, Host *host,
                              void *field)
{
    const Summary *summary = field;
    if (read_any(argument, value, host, field) == READ_FAILED)
        return READ_FAILED;
    if (summary->segmented)
        return READ_OK;
    reject_kind(argument, summary, host);
    hint(host, "make one with binary_summary_by, class_summary_by or regression_summary_by");
    return READ_FAILED;
}

const Kind any_summary_kind = {read_any, FIELD_OTHER, TAKES_SUMMARY};
const Kind plain_summary_kind = {read_plain, FIELD_OTHER, TAKES_SUMMARY};
const Kind binary_summary_kind = {read_binary, FIELD_OTHER, TAKES_SUMMARY};
const Kind segmented_summary_kind = {read_segmented, FIELD_OTHER, TAKES_SUMMARY};
