/*
 * One class in two spellings. A truth and a prediction often come from different tools, so one side
 * may say 'True' or '1e+05' where the other says 1 or 100000. Such text could also be a name, so it
 * is read as a number only where the whole group leaves no doubt: docs/inputs.md has the rules.
 */
#ifndef SQLMETRICS_SPELLINGS_H
#define SQLMETRICS_SPELLINGS_H

#include "base/tag.h"

/* How a class is written. Each is a bit, so that a set of them describes one side of a group. */
enum {
    SPELLED_0_OR_1 = 1 << 0,
    SPELLED_OTHER_INTEGER = 1 << 1,
    SPELLED_WITH_SIGN = 1 << 2,    /* a whole number such as '+1' or '1e+05' */
    SPELLED_TRUTH_WORD = 1 << 3,   /* true, false, yes or no */
    SPELLED_MISSING = 1 << 4,      /* NA and the like */
    SPELLED_DEFAULT_NAME = 1 << 5, /* LABEL_1 or __label__1 */
    SPELLED_FRACTION = 1 << 6,     /* between 0 and 1 */
    SPELLED_NAME = 1 << 7,
    SPELLING_COUNT = 8,

    SPELLED_INTEGER = SPELLED_0_OR_1 | SPELLED_OTHER_INTEGER,
};

unsigned spelling_of_text(Span text);

static inline unsigned spelling_of(Tag name)
{
    if (name.type == TAG_TEXT)
        return spelling_of_text(tag_text(name));
    return (uint64_t)name.integer <= 1 ? SPELLED_0_OR_1 : SPELLED_OTHER_INTEGER;
}

/* The integer that a truth word or a number with a sign stands for; any other class as it is. */
Tag respelled(Tag name);

/* Those that occur in some rows. A vector's keys and positions count as predicted. */
typedef struct {
    unsigned truth, predicted;
    bool of_whole_group; /* the rows that carry this are no part or replicate of a group */
} Spellings;

/* Whether these rows read differently in some group, which may have other rows too. */
bool may_respell(Spellings rows);

/* Whether this group's classes are respelled, and its rows with a missing truth skipped. */
static inline bool must_respell(Spellings group)
{
    return (group.truth | group.predicted) & SPELLED_INTEGER && may_respell(group);
}

/* The spellings on the other side that cannot be meant for comparing with this side. */
static inline unsigned clashes_with(unsigned side, unsigned other_side)
{
    unsigned suspect = side & SPELLED_INTEGER      ? SPELLED_DEFAULT_NAME | SPELLED_FRACTION
                       : side & SPELLED_TRUTH_WORD ? SPELLED_FRACTION
                                                   : 0;
    return other_side & suspect & ~side;
}

/* Fewer than 10 rows may look like a mistake by chance. The slack is for fractional weights. */
static inline bool shows_a_pattern(double weight)
{
    return weight >= 10 * (1 - 1e-12);
}

/* Says what to do about such spellings, and returns false. */
bool hint_at_clash(unsigned clashes, Host *host);

#endif
