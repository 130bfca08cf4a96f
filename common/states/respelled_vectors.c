#include "states/respelled_vectors.h"

#include "base/scratch.h"

const PartType spelling_counts_part = {PARTS_OF(
    SpellingCounts, PART(SpellingCounts, truths, counter_part),
    PART(SpellingCounts, keys, counter_part), PART(SpellingCounts, doubtful, counter_part),
    PART(SpellingCounts, unplaced, counter_part), PART(SpellingCounts, strays, stray_rows_part))};

static void *reading_of(const VectorState *inner, void *state, size_t reading)
{
    return (char *)state + sizeof(SpellingCounts) + reading * inner->parts.size;
}

static inline Spellings spellings_of_row(const Row *row)
{
    const Vector *vector = row->vector;
    Spellings spellings = {.truth = spelling_of(row->truth)};
    if (!vector->classes)
        spellings.predicted = vector->count > 2 ? SPELLED_INTEGER : SPELLED_0_OR_1;
    for (size_t i = 0; vector->classes && i < vector->count; i++)
        spellings.predicted |= spelling_of(vector->classes[i]);
    return spellings;
}

static inline void count_spellings(int64_t *counts, unsigned spellings, int sign)
{
    for (; spellings; spellings &= spellings - 1)
        counts[__builtin_ctz(spellings)] += sign;
}

static unsigned counted_spellings(const int64_t *counts)
{
    unsigned spellings = 0;
    for (unsigned i = 0; i < SPELLING_COUNT; i++)
        spellings |= (unsigned)(counts[i] > 0) << i;
    return spellings;
}

/* Of a row that may be respelled, in which the only other text is spelled as missing. */
static Tag respelled_truth(const Row *row)
{
    Tag truth = respelled(row->truth);
    return truth.type == TAG_INTEGER ? truth : (Tag){.type = TAG_MISSING};
}

bool check_spelled_row(const VectorState *inner, void *state, Host *host, const Row *row, int sign)
{
    Tag truth = row->truth;
    if (!row->vector || row->vector->classes)
        return true;
    if (truth.type == TAG_TEXT && may_respell(spellings_of_row(row)))
        truth = respelled_truth(row);
    return check_position(reading_of(inner, state, USUAL_ROWS), host, truth, row->vector, sign);
}

static bool update_respelled(const VectorState *inner, void *reading, Host *host, const Row *row,
                             int sign)
{
    Tag truth = respelled_truth(row);
    if (truth.type == TAG_MISSING)
        return true;
    Vector vector = *row->vector;
    Scratch scratch;
    scratch_open(&scratch, host);
    bool ok = (vector.classes ? respell_keys(row->vector, &vector, &scratch.host)
                              : check_position(reading, host, truth, &vector, sign)) &&
              inner->update(reading, host, truth, &vector, row, sign);
    scratch_clear(&scratch);
    return ok;
}

bool update_spelled_row(const VectorState *inner, void *state, Host *host, const Row *row, int sign)
{
    SpellingCounts *counts = state;
    Spellings spellings = spellings_of_row(row);
    count_spellings(counts->truths, spellings.truth, sign);
    count_spellings(counts->keys, spellings.predicted, sign);
    if (!note_if_stray(&counts->strays, host, row, sign))
        return false;
    if ((spellings.truth | spellings.predicted) <= SPELLED_INTEGER || !may_respell(spellings))
        return inner->update(reading_of(inner, state, USUAL_ROWS), host, row->truth, row->vector,
                             row, sign);

    counts->doubtful += sign;
    if (!row->vector->classes)
        counts->unplaced += sign;
    else if (!inner->update(reading_of(inner, state, ROWS_AS_WRITTEN), host, row->truth,
                            row->vector, row, sign))
        return false;
    return update_respelled(inner, reading_of(inner, state, ROWS_RESPELLED), host, row, sign);
}

static bool has_no_clash(Spellings group, Host *host)
{
    unsigned in_keys = clashes_with(group.truth, group.predicted);
    unsigned clashes = in_keys ? in_keys : clashes_with(group.predicted, group.truth);
    if (!clashes)
        return true;
    const char *odd = clashes & SPELLED_DEFAULT_NAME ? "names such as LABEL_1" : "fractions";
    const char *plain = (in_keys ? group.truth : group.predicted) & SPELLED_INTEGER
                            ? "integers"
                            : "words such as true";
    fail(host,
         "truth and the keys of probabilities must name their classes alike, got %s against %s",
         in_keys ? plain : odd, in_keys ? odd : plain);
    return hint_at_clash(clashes, host);
}

static bool add_reading(const VectorState *inner, void *sum, void *reading, Host *host,
                        Host *scratch)
{
    Writer out = {.host = scratch};
    if (!part_encode(&inner->parts, reading, host, &out))
        return false;
    Reader in = reader_of(out.bytes, out.size);
    bool ok = part_merge(&inner->parts, sum, scratch, &in, 1);
    host_free(scratch, out.bytes);
    return ok;
}

const void *view_spelled_rows(const VectorState *inner, void *state, Host *host, Host *scratch)
{
    SpellingCounts *counts = state;
    Spellings group = {.truth = counted_spellings(counts->truths),
                       .predicted = counted_spellings(counts->keys)};
    void *usual = reading_of(inner, state, USUAL_ROWS);
    if (!has_no_clash(group, scratch) || !keys_can_match(&counts->strays, group, host, scratch))
        return NULL;
    if (counts->doubtful == 0)
        return inner->view(usual, host, scratch);

    bool respell = must_respell(group);
    if (!respell && counts->unplaced > 0) {
        fail(scratch, "truth must be a position among the probabilities on every row, got a mix of "
                      "spellings such as 'True' and 1");
        hint(scratch, "for two classes, write as_label(y)");
        return NULL;
    }
    void *doubtful = reading_of(inner, state, respell ? ROWS_RESPELLED : ROWS_AS_WRITTEN);
    void *all = host_zalloc(scratch, 1, inner->parts.size);
    bool added = all && add_reading(inner, all, usual, host, scratch) &&
                 add_reading(inner, all, doubtful, host, scratch);
    return added ? inner->view(all, scratch, scratch) : NULL;
}
