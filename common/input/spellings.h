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
} Spellings;

/* Whether these rows read differently in some group, which may have other rows too. */
bool may_respell(Spellings rows);

/* Whether this group's classes are respelled, and its rows with a missing truth skipped. */
static inline bool must_respell(Spellings group)
{
    return (group.truth | group.predicted) & SPELLED_INTEGER && may_respell(group);
}

/* The spellings on the other side that cannot be meant for comparing with this side's integers. */
static inline unsigned clashes_with(unsigned side, unsigned other_side)
{
    unsigned suspect = SPELLED_DEFAULT_NAME | SPELLED_FRACTION;
    return side & SPELLED_INTEGER ? other_side & suspect & ~side : 0;
}

/* Says what to do about such spellings, and returns false. */
bool hint_at_clash(unsigned clashes, Host *host);

#endif
