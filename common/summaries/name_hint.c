/*
 * Only a slip or a short form gets a suggestion. Names that merely look alike are often opposites,
 * as true_positive_rate and false_positive_rate are, and a user would take the wrong one on trust.
 */
#include "summaries/name_hint.h"

#include "base/show.h"
#include "input/number_text.h"
#include "input/read.h"
#include "summaries/row_counts.h"

enum { MAX_NAME = 48 };

/* Levenshtein's, over the first MAX_NAME bytes. Another digit, as in f2_score, counts twice. */
static size_t edit_distance(Span text, const char *name)
{
    size_t length = span_size(text) < MAX_NAME ? span_size(text) : MAX_NAME;
    size_t row[MAX_NAME + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *name; name++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t change = *name >= '0' && *name <= '9' ? 2 : 1;
            size_t replaced = diagonal + change * (lower_case(text.at[i - 1]) != lower_case(*name));
            size_t moved = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
            diagonal = row[i];
            row[i] = replaced < moved ? replaced : moved;
        }
    }
    return row[length];
}

/* Whether they differ only in two neighbouring letters that have changed places. */
static bool swaps_letters(Span text, Span known)
{
    while (text.at < text.end && known.at < known.end && *text.at == *known.at) {
        text.at++;
        known.at++;
    }
    return span_size(text) >= 2 && span_size(known) >= 2 && text.at[0] == known.at[1] &&
           text.at[1] == known.at[0] &&
           same_but_for_case((Span){text.at + 2, text.end}, (Span){known.at + 2, known.end});
}

/* Whether `part` is the first words of `whole`, as f1 is of f1_score. */
static bool begins(Span part, Span whole)
{
    size_t size = span_size(part);
    return size < span_size(whole) && whole.at[size] == '_' &&
           same_but_for_case(part, (Span){whole.at, whole.at + size});
}

static bool ends(Span part, Span whole)
{
    size_t size = span_size(part);
    return size < span_size(whole) && *(whole.end - size - 1) == '_' &&
           same_but_for_case(part, (Span){whole.end - size, whole.end});
}

/* As mae is of mean_absolute_error. */
static bool are_initials(Span letters, Span words)
{
    const char *letter = letters.at;
    for (const char *c = words.at; c < words.end; c++)
        if ((c == words.at || c[-1] == '_') &&
            (letter == letters.end || lower_case(*c) != lower_case(*letter++)))
            return false;
    return letter == letters.end && span_size(letters) > 1;
}

typedef struct {
    const char *name; /* NULL while there is none */
    size_t distance;
} NearMiss;

static void consider(NearMiss *nearest, Span text, const char *name)
{
    Span known = {name, name + strlen(name)};
    bool initials = are_initials(text, known) || are_initials(known, text);
    size_t distance = initials || swaps_letters(text, known) ? 0 : edit_distance(text, name);
    size_t slips = span_size(text) > 8 ? 2 : span_size(text) > 4; /* msle is no slip for mse */
    bool near =
        distance <= slips || begins(text, known) || ends(text, known) || begins(known, text);
    if (near && (!nearest->name || distance < nearest->distance))
        *nearest = (NearMiss){name, distance};
}

static const char *near_miss(Span text, SummaryKind kind)
{
    NearMiss nearest = {0};
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        if (kind_serves(kind, function))
            consider(&nearest, text, function->name);
    return nearest.name;
}

/* The first table function with a column of that name. */
static const Function *table_with_column(Span text)
{
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        for (int i = 0; function->table && i < function->table->column_count; i++)
            if (equals_ignoring_case(text, function->table->columns[i].name))
                return function;
    return NULL;
}

void reject_metric_name(const SqlValue *name, SummaryKind kind, Host *host)
{
    Span text = trim_spaces(span_of(name));
    const char *nearest = near_miss(text, kind);
    const Function *table = table_with_column(text);
    fail(host, "name must be the name of a metric, got %s", show(name).text);
    if (find_row_count(text))
        hint(host, "that describes the rows, and only summary_metric gives it");
    else if (nearest)
        hint(host, "did you mean '%s'?", nearest);
    else if (table)
        hint(host, "that is a column of the table function %s", table->name);
    else
        hint(host,
             "name an aggregate that this kind of summary serves, as the reference lists them");
}
