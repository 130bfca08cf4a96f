/*
 * The short cut for the usual row, whose values are all present, of a plain type and valid.
 *
 * It takes each value straight from the host, tests it with the form's QuickCheck, and calls the
 * state. On anything else it changes nothing, and the host gives the row to aggregate_update, which
 * converts values and writes the messages.
 *
 * Everything here is inlined into the host's callback. The host passes its two accessors and the
 * route as constants, so the compiler inlines the accessors too, and leaves the code for tags out
 * of the version for NUMBERS_ONLY.
 */
#ifndef SQLMETRICS_SHORT_CUT_H
#define SQLMETRICS_SHORT_CUT_H

#include "engine/aggregate.h"

/* False unless the value is a number. */
typedef bool GetNumber(const void *given, int position, double *number);

/* An integer or UTF-8 text; NULL for anything else. */
typedef SqlValue GetTag(const void *given, int position);

typedef enum { ROW_UNUSUAL, ROW_TAKEN, ROW_FAILED } RowOutcome;

static ALWAYS_INLINE bool takes_number(const Aggregate *aggregate, const QuickCheck *check,
                                       double x, Row *row)
{
    *(double *)((char *)row + check->in_row) = x;
    uint64_t bits = bits_of(x);
    if (check->rule >= SAME_AS_BEFORE)
        return x == aggregate->constants[check->constant].number;
    if (check->rule == IN_RANGE)
        return (bits & check->mask) - check->low <= check->span;
    if (UNLIKELY(check->rule == WHOLE_IN_RANGE))
        return (bits & check->mask) - check->low <= check->span && x == (double)(int64_t)x;
    /* 0 or 1, with no branch on which, since the processor cannot guess labels. */
    return bits == (bits != 0) * bits_of(1);
}

static ALWAYS_INLINE bool takes_tag(SqlValue value, Tag *tag)
{
    if (value.type == VALUE_INTEGER) {
        /* Field by field: a whole Tag is built on the stack, and copying it from there stalls. */
        tag->type = TAG_INTEGER;
        tag->size = 0;
        tag->integer = value.integer;
    }
    return value.type == VALUE_INTEGER ||
           (value.type == VALUE_TEXT &&
            is_valid_tag((Span){value.text, value.text + value.size}, tag));
}

/* True only for the first row's word, in the catalogue's own spelling. */
static ALWAYS_INLINE bool takes_word(SqlValue value, double first, Word *word)
{
    if (value.type != VALUE_TEXT || isnan(first))
        return false;
    const char *text = word_texts[ *word = (Word)first];
    for (size_t i = 0; i < value.size; i++)
        if (text[i] == '\0' || text[i] != value.text[i])
            return false;
    return text[value.size] == '\0';
}

static ALWAYS_INLINE bool takes_document(const Aggregate *aggregate, int position,
                                         const void *given, GetTag *get_tag, Row *row)
{
    const QuickCheck *check = &aggregate->form->checks[position];
    const Document *first = aggregate->constants[check->constant].document;
    if (!first)
        return false;
    memcpy((char *)row + check->in_row, &first->parsed, sizeof first->parsed);
    SqlValue value = get_tag(given, position);
    return document_has_text(first, &value);
}

static ALWAYS_INLINE RowOutcome take_short_cut(Aggregate *aggregate, Route route, const void *given,
                                               GetNumber *get_number, GetTag *get_tag, int sign)
{
    if (aggregate->route != route)
        return ROW_UNUSUAL;
    const Form *form = aggregate->form;
    Row row;
    row.weight = 1;
    /* Unrolling gives each argument its own branches, which go the same way on every row. */
#pragma GCC unroll 7
    for (int i = 0; i < MAX_ARGUMENTS; i++) {
        if (i > 0 && i == form->count)
            break;
        const QuickCheck *check = &form->checks[i];
        double x;
        bool taken;
        if (route == NUMBERS_ONLY || check->holds == HOLDS_NUMBER)
            taken = get_number(given, i, &x) && takes_number(aggregate, check, x, &row);
        else if (check->holds == HOLDS_TAG)
            taken = takes_tag(get_tag(given, i), (Tag *)((char *)&row + check->in_row));
        else if (UNLIKELY(check->holds == HOLDS_DOCUMENT))
            taken = takes_document(aggregate, i, given, get_tag, &row);
        else
            taken = takes_word(get_tag(given, i), aggregate->constants[check->constant].number,
                               (Word *)((char *)&row + check->in_row));
        if (UNLIKELY(!taken))
            return ROW_UNUSUAL;
    }
    if (UNLIKELY(form->needs_care) && !aggregate_complete_row(aggregate, &row, sign))
        return ROW_FAILED;
    aggregate->rows += sign;
    aggregate->changed = true;
    if (!(row.weight > 0))
        return ROW_TAKEN;
    return form->update(aggregate->constants + form->constant_count, aggregate->host, &row, sign)
               ? ROW_TAKEN
               : ROW_FAILED;
}

#endif
