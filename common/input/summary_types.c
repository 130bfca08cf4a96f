/* Summaries as arguments. */
#include "base/show.h"
#include "catalogue/formulas.h"
#include "input/read.h"

static Reading reject_non_summary(const Argument *argument, const SqlValue *value, Host *host)
{
    fail(host, "%s must be %s, got %s", argument->name, argument->expected, show(value).text);
    if (value->type == VALUE_TEXT && is_hexadecimal_summary(span_of(value)))
        hint_at_hexadecimal(host);
    else
        hint(host, "summarize the rows first, as in %s",
             *argument->example == '(' ? example_for_a_hint(argument)
                                       : "(SELECT binary_summary(label, score) FROM sample)");
    return READ_FAILED;
}

static Reading read_any(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    if (value->type != VALUE_BLOB)
        return reject_non_summary(argument, value, host);
    return summary_open(value->bytes, value->size, host, field) ? READ_OK : READ_FAILED;
}

static Reading reject_kind(const Argument *argument, const Summary *summary, Host *host)
{
    fail(host, "%s must be %s, got %s", argument->name, argument->expected,
         describe_summary(summary));
    if (argument->hint)
        hint(host, "%s", argument->hint);
    return READ_FAILED;
}

static Reading check_kind(const Argument *argument, const Summary *summary, Host *host)
{
    bool taken = argument->kinds == 0 || argument->kinds >> summary->kind & 1;
    return taken ? READ_OK : reject_kind(argument, summary, host);
}

static Reading read_plain(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    const Summary *summary = field;
    if (read_any(argument, value, host, field) == READ_FAILED)
        return READ_FAILED;
    if (!summary->segmented)
        return check_kind(argument, summary, host);
    fail(host, "%s is %s, which must be unpacked with summary_segments", argument->name,
         describe_summary(summary));
    hint(host, "write FROM ..., summary_segments(s) AS g, and pass g.summary");
    return READ_FAILED;
}

static Reading read_segmented(const Argument *argument, const SqlValue *value, Host *host,
                              void *field)
{
    const Summary *summary = field;
    if (read_any(argument, value, host, field) == READ_FAILED)
        return READ_FAILED;
    return (summary->segmented ? check_kind : reject_kind)(argument, summary, host);
}

const ArgumentType any_summary_type = {read_any, HOLDS_OTHER, TAKES_SUMMARY};
const ArgumentType plain_summary_type = {read_plain, HOLDS_OTHER, TAKES_SUMMARY};
const ArgumentType segmented_summary_type = {read_segmented, HOLDS_OTHER, TAKES_SUMMARY};
