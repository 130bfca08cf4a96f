/*
 * Gives a state of (truth, probabilities) the rules of input/spellings.h.
 *
 * Whether a truth of 'True' is the key 1 is known only when the group is complete, and by then a
 * state has summed its rows. So a row that could be read in two ways goes into two further states,
 * once in each way, and the view adds the right one to the usual rows. Clean input never uses them.
 */
#ifndef SQLMETRICS_RESPELLED_VECTORS_H
#define SQLMETRICS_RESPELLED_VECTORS_H

#include "input/spellings.h"
#include "states/array_length.h"
#include "states/stray_rows.h"

typedef struct {
    int64_t truths[SPELLING_COUNT], keys[SPELLING_COUNT]; /* the rows that have each spelling */
    int64_t doubtful;                                     /* rows that could be read in two ways */
    int64_t unplaced; /* those of them whose truth, as written, is no position in their array */
    StrayRows strays;
} SpellingCounts;

extern const PartType spelling_counts_part;

/* As a StateType, but the truth and the vector are passed beside the row that they came from. */
typedef struct {
    PartType parts;
    bool (*update)(void *state, Host *host, Tag truth, const Vector *vector, const Row *row,
                   int sign);
    const void *(*view)(void *state, Host *host, Host *scratch);
} VectorState;

enum { USUAL_ROWS, ROWS_AS_WRITTEN, ROWS_RESPELLED, READINGS };

/* `state` is SpellingCounts, and then an `inner` state for each reading. */
bool check_spelled_row(const VectorState *inner, void *state, Host *host, const Row *row, int sign);
bool update_spelled_row(const VectorState *inner, void *state, Host *host, const Row *row,
                        int sign);
const void *view_spelled_rows(const VectorState *inner, void *state, Host *host, Host *scratch);

/* Defines name##_state. `Inner` begins with an ArrayLength, and `inner` is its VectorState. */
#define RESPELLED_STATE(name, Inner, inner, grows_)                                                \
    typedef struct {                                                                               \
        SpellingCounts counts;                                                                     \
        Inner readings[READINGS];                                                                  \
    } name##_readings;                                                                             \
    static bool check_##name(void *state, Host *host, const Row *row, int sign)                    \
    {                                                                                              \
        return check_spelled_row(&(inner), state, host, row, sign);                                \
    }                                                                                              \
    static bool update_##name(void *state, Host *host, const Row *row, int sign)                   \
    {                                                                                              \
        return update_spelled_row(&(inner), state, host, row, sign);                               \
    }                                                                                              \
    static const void *view_##name(void *state, Host *host, Host *scratch)                         \
    {                                                                                              \
        return view_spelled_rows(&(inner), state, host, scratch);                                  \
    }                                                                                              \
    const StateType name##_state = {                                                               \
        {PARTS_OF(name##_readings, PART(name##_readings, counts, spelling_counts_part),            \
                  PART(name##_readings, readings, (inner).parts))},                                \
        .grows = (grows_),                                                                         \
        .check = check_##name,                                                                     \
        .update = update_##name,                                                                   \
        .view = view_##name}

#endif
