#include "states/stray_rows.h"

#include "input/vector.h"
#include "views/class_table.h"

enum { AS_TRUTH, AS_KEY, USE_COUNT };

static const PartType uses_part = {ARRAY_OF(int64_t, USE_COUNT, counter_part)};
static const PartType uses_by_class_part = {BY_TAG_OF(uses_part)};

const PartType stray_rows_part = {PARTS_OF(StrayRows, PART(StrayRows, other_rows, counter_part),
                                           PART(StrayRows, weight, tally_part),
                                           PART(StrayRows, classes, uses_by_class_part))};

static bool count_use(ByTag *classes, Host *host, const Tag *name, int use, int sign)
{
    uint32_t id = by_tag_id(classes, &uses_part, host, name);
    if (id == NOT_FOUND)
        return false;
    ((int64_t *)by_tag_item(classes, id))[use] += sign;
    return by_tag_count_row(classes, host, id, sign) && keep_going(host, 8);
}

bool note_if_stray(StrayRows *strays, Host *host, const Row *row, int sign)
{
    const Vector *vector = row->vector;
    if (!vector->classes || vector_find(vector, row->truth) < vector->count) {
        strays->other_rows += sign;
        return true;
    }
    for (size_t i = 0; i < vector->count; i++)
        if (!count_use(&strays->classes, host, &vector->classes[i], AS_KEY, sign))
            return false;
    return count_use(&strays->classes, host, &row->truth, AS_TRUTH, sign) &&
           tally_add(&strays->weight, host, row->weight, sign);
}

bool keys_can_match(StrayRows *strays, Spellings group, Host *host, Host *scratch)
{
    const ByTag *seen = &strays->classes;
    if (strays->other_rows > 0 || seen->count == 0 || must_respell(group))
        return true;
    Tag *classes = host_alloc(scratch, seen->count, sizeof *classes);
    ClassTotals *totals = host_alloc(scratch, seen->count, sizeof *totals);
    const uint32_t *order = dictionary_order(&seen->tags, scratch);
    if (!classes || !totals || !order)
        return false;
    ClassTable sides = {.classes = classes,
                        .totals = totals,
                        .n = tally_value(&strays->weight, host),
                        .spellings = group};
    for (size_t i = 0; i < seen->count; i++) {
        const int64_t *uses = by_tag_occupant(seen, order[i]);
        if (!uses)
            continue;
        classes[sides.class_count] = dictionary_tag(&seen->tags, order[i]);
        totals[sides.class_count++] =
            (ClassTotals){.support = (double)uses[AS_TRUTH], .predicted = (double)uses[AS_KEY]};
    }
    return sides_can_match(&sides, "the keys of probabilities", scratch);
}
