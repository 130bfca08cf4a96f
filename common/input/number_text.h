/* Text read as the number that a person means by it, whatever the process locale. */
#ifndef SQLMETRICS_NUMBER_TEXT_H
#define SQLMETRICS_NUMBER_TEXT_H

#include "base/utf8.h"

typedef enum {
    TEXT_NUMBER,
    TEXT_MISSING,   /* '', NA, NULL and the like */
    TEXT_AMBIGUOUS, /* as in '1,234'; the number is set as if the comma were a decimal one */
    TEXT_JUNK,
} TextMeaning;

enum { ANY_MARK = 0 };

/* Where the decimal mark is known to be ',' or '.', the other can only group thousands. */
TextMeaning read_number_with_mark(Span text, char mark, double *number);

static inline TextMeaning read_number_text(Span text, double *number)
{
    return read_number_with_mark(text, ANY_MARK, number);
}

/* A whole number of 64 bits with a plus sign or a signed exponent: '+1', '1e+05', '-1.0e+00'. */
bool read_signed_integer(Span text, int64_t *integer);

typedef enum { MEANS_NOTHING, MEANS_TRUE, MEANS_FALSE, MEANS_MISSING } WordMeaning;

/* Of text that has been trimmed, in any letter case. */
WordMeaning meaning_of_word(Span text);

/* '', NA, NULL and the like. */
bool spells_missing(Span text);

/* true, yes, t and y as 1, and their opposites as 0. */
bool read_truth_word(Span text, double *number);

static inline unsigned char lower_case(char c)
{
    return (unsigned char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Whether two texts are equal, if ASCII letters are taken in any case. */
bool same_but_for_case(Span a, Span b);

/* Moves the text past the prefix, if it has it. */
bool skip_prefix(Span *text, const char *prefix);

#endif
