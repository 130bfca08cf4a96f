/*
 * Writes a finding as SQL. A run of ranks becomes one value or a range, and a set becomes a list.
 *
 * The SQL must pick exactly the rows that were searched, which takes care in three places. A
 * fraction is written as a narrow range, since JSON may have rounded it. NULL is tested apart,
 * since no comparison or list matches it. And a range is closed at both ends if the column also has
 * text such as 'NA', which an open end would take in.
 */
#include "segments/where.h"

#include <stdio.h>

#include "segments/cuts.h"
#include "segments/iso_time.h"

static void put_quoted(Writer *out, Span text, char quote)
{
    put_byte(out, (unsigned char)quote);
    for (; text.at < text.end; text.at++) {
        if (*text.at == quote)
            put_byte(out, (unsigned char)quote);
        put_byte(out, (unsigned char)*text.at);
    }
    put_byte(out, (unsigned char)quote);
}

static void put_test(Writer *out, const Feature *feature, const char *test)
{
    put_quoted(out, feature->name, '"');
    put_format(out, " %s", test);
}

static void put_literal(Writer *out, const Feature *feature, uint32_t rank)
{
    FeatureValue value = feature_value(feature, rank);
    if (value.type == JSON_STRING)
        put_quoted(out, value.text, '\'');
    else if (value.type == JSON_BOOLEAN)
        put_text(out, value.integer ? "true" : "false");
    else
        put_text(out, number_literal(value).text);
}

/* Text above all a feature's times, and below the words that it has for a missing one. */
static NumberText time_after_all(const Feature *feature)
{
    Span last = feature_value(feature, feature->end_ordered - 1).text;
    if (read_iso_time(last, &(double){0}) == TIME_OF_DAY)
        return (NumberText){"25:00"};
    int year = 0;
    for (int i = 0; i < 4; i++)
        year = 10 * year + (last.at[i] - '0');
    NumberText after = {"9999-13"};
    if (year < 9999)
        snprintf(after.text, sizeof after.text, "%04d-01-01", year + 1);
    return after;
}

static bool is_open_end(const Feature *feature, uint32_t rank)
{
    if (feature->kind != TIMES)
        return *cut_below(feature, rank).text == '\0';
    /* In a column of text, 'NA' is above all the times and '' below them. */
    return (rank == 1 || rank == feature->end_ordered) &&
           feature->end_ordered == feature->values.count;
}

static void put_ordered_test(Writer *out, const Feature *feature, const char *test)
{
    bool converted = feature->kind == TEXT_NUMBERS;
    put_text(out, converted ? "as_number(" : "");
    put_quoted(out, feature->name, '"');
    put_format(out, "%s %s", converted ? ")" : "", test);
}

static void put_end(Writer *out, const Feature *feature, const char *test, uint32_t rank)
{
    put_ordered_test(out, feature, test);
    if (feature->kind != TIMES)
        put_text(out, cut_below(feature, rank).text);
    else if (rank == feature->end_ordered)
        put_format(out, "'%s'", time_after_all(feature).text);
    else
        put_literal(out, feature, rank);
}

static void put_range(Writer *out, const Feature *feature, Run ranks)
{
    bool has_start = !is_open_end(feature, ranks.first);
    bool has_end = !is_open_end(feature, ranks.last + 1);
    if (has_start)
        put_end(out, feature, ">= ", ranks.first);
    put_text(out, has_start && has_end ? " AND " : "");
    if (has_end)
        put_end(out, feature, "< ", ranks.last + 1);
    if (!has_start && !has_end)
        put_ordered_test(out, feature, "IS NOT NULL");
}

static void put_run(Writer *out, const Feature *feature, Run ranks)
{
    if (ranks.first != ranks.last || !is_exact(feature, ranks.first)) {
        put_range(out, feature, ranks);
    } else if (ranks.first == 0) {
        put_test(out, feature, "IS NULL");
    } else {
        put_test(out, feature, "= ");
        put_literal(out, feature, ranks.first);
    }
}

/* A set is written as parts that are joined by OR: ranges for its fractions, a list, and NULL. */
typedef struct {
    Writer parts;
    int part_count;
    const Feature *feature;
    const Condition *set;
} SetWriter;

static Writer *next_part(SetWriter *w)
{
    put_text(&w->parts, w->part_count++ > 0 ? " OR " : "");
    return &w->parts;
}

static bool holds_rank(const SetWriter *w, uint32_t rank)
{
    return set_holds(w->set, w->feature->level_of_rank[rank]);
}

static void put_fractions(SetWriter *w)
{
    const Feature *feature = w->feature;
    for (uint32_t rank = 1; rank < feature->end_ordered && keep_going(w->parts.host, 64); rank++) {
        Run run = {rank, rank};
        if (!holds_rank(w, rank) || is_exact(feature, rank))
            continue;
        while (rank + 1 < feature->end_ordered && holds_rank(w, rank + 1) &&
               !is_exact(feature, rank + 1))
            run.last = ++rank;
        put_range(next_part(w), feature, run);
    }
}

static void put_list(SetWriter *w, bool negated)
{
    Writer list = {.host = w->parts.host};
    uint32_t count = 0;
    for (uint32_t rank = 1; rank < w->feature->values.count && keep_going(list.host, 16); rank++) {
        if (holds_rank(w, rank) == negated || !is_exact(w->feature, rank))
            continue;
        put_text(&list, count++ > 0 ? ", " : "");
        put_literal(&list, w->feature, rank);
    }
    if (count == 0 && negated) {
        put_test(next_part(w), w->feature, "IS NOT NULL");
    } else if (count > 0 && !failed(list.host)) {
        const char *const tests[2][2] = {{"= ", "IN ("}, {"<> ", "NOT IN ("}};
        put_test(next_part(w), w->feature, tests[negated][count > 1]);
        put_bytes(&w->parts, list.bytes, list.size);
        put_text(&w->parts, count > 1 ? ")" : "");
    }
}

static void put_set(Writer *out, const Feature *feature, const Condition *set)
{
    SetWriter w = {{.host = out->host}, 0, feature, set};
    bool negated = set->negated; /* unless `<>` would fail to keep out a fraction */
    for (uint32_t rank = 1; rank < feature->end_ordered && keep_going(out->host, 16); rank++)
        negated &= holds_rank(&w, rank) || is_exact(feature, rank);
    if (!negated)
        put_fractions(&w);
    put_list(&w, negated);
    if (holds_rank(&w, 0))
        put_test(next_part(&w), feature, "IS NULL");
    if (failed(out->host))
        return;
    put_text(out, w.part_count > 1 ? "(" : "");
    put_bytes(out, w.parts.bytes, w.parts.size);
    put_text(out, w.part_count > 1 ? ")" : "");
}

void put_candidate(Writer *out, const Features *features, const Candidate *candidate)
{
    for (int k = 0; k < candidate->count; k++) {
        const Condition *condition = &candidate->conditions[k];
        const Feature *feature = &features->items[condition->feature];
        put_text(out, k > 0 ? " AND " : "");
        if (condition->places)
            put_set(out, feature, condition);
        else
            put_run(out, feature, condition->run);
    }
}
