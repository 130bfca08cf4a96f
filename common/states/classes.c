/*
 * The weight of each pair of a true and a predicted class. Encoded, it is a class summary.
 *
 * One dictionary numbers the classes, and a second numbers the pairs of those numbers that occur,
 * so memory grows with the pairs seen and not with the square of the classes. Two small arrays skip
 * both look-ups for the first few classes. A view sorts the pairs into class order.
 */
#include "catalogue/formulas.h"
#include "containers/sort.h"
#include "math/tally.h"
#include "states/segments.h"
#include "views/class_table.h"

enum { FEW = 16 };

typedef struct {
    Provenance provenance;
    Dictionary names;
    ByTag cells; /* a Tally for each pair of numbers from `names`; forget_empty_cells tidies both */

    /*
     * These skip the look-ups for the first few. Each holds the number plus one, or 0 if unknown.
     */
    uint8_t small_integers[FEW], first_pairs[FEW][FEW];
} Classes;

static uint32_t remember(uint8_t *short_cut, uint32_t number)
{
    *short_cut = number < UINT8_MAX ? (uint8_t)(number + 1) : 0;
    return number;
}

static uint64_t pair_of(uint32_t truth, uint32_t predicted)
{
    return (uint64_t)truth << 32 | predicted;
}

static inline uint32_t number_of_class(Classes *classes, Host *host, const Tag *name)
{
    if (name->type != TAG_INTEGER || (uint64_t)name->integer >= FEW)
        return dictionary_intern(&classes->names, host, name);
    uint8_t *known = &classes->small_integers[name->integer];
    return *known ? *known - 1U : remember(known, dictionary_intern(&classes->names, host, name));
}

static NEVER_INLINE uint32_t intern_pair(Classes *classes, Host *host, uint32_t row,
                                         uint32_t column)
{
    Tag pair = integer_tag((int64_t)pair_of(row, column));
    return failed(host) ? NOT_FOUND : by_tag_id(&classes->cells, &tally_part, host, &pair);
}

static inline uint32_t number_of_pair(Classes *classes, Host *host, uint32_t row, uint32_t column)
{
    if (row >= FEW || column >= FEW)
        return intern_pair(classes, host, row, column);
    uint8_t *known = &classes->first_pairs[row][column];
    return *known ? *known - 1U : remember(known, intern_pair(classes, host, row, column));
}

/* The weight of a pair, which is added if it is new. NULL on failure. */
static ALWAYS_INLINE Tally *cell_for(Classes *classes, Host *host, const Tag *truth,
                                     const Tag *predicted)
{
    uint32_t row = number_of_class(classes, host, truth);
    uint32_t id = number_of_pair(classes, host, row, number_of_class(classes, host, predicted));
    return id == NOT_FOUND ? NULL : by_tag_item(&classes->cells, id);
}

/* A cell whose classes are numbers from `names`. */
static ClassCell cell_at(Classes *classes, Host *host, uint32_t id)
{
    uint64_t pair = (uint64_t)dictionary_tag(&classes->cells.tags, id).integer;
    return (ClassCell){(uint32_t)(pair >> 32), (uint32_t)pair,
                       tally_value(by_tag_item(&classes->cells, id), host)};
}

static bool update_classes(void *state, Host *host, const Row *row, int sign)
{
    Classes *classes = state;
    provenance_note_weight(&classes->provenance, row->weight, sign);
    Tally *cell = cell_for(classes, host, &row->truth, &row->predicted);
    return cell && tally_add(cell, host, row->weight, sign);
}

/* Without this, each frame of a window would pay for every class that the window has passed. */
static bool forget_empty_cells(Classes *classes, Host *host)
{
    Classes kept = {.provenance = classes->provenance};
    for (uint32_t id = 0; id < classes->cells.count && keep_going(host, 32); id++) {
        ClassCell cell = cell_at(classes, host, id);
        if (cell.weight == 0)
            continue;
        Tag truth = dictionary_tag(&classes->names, cell.truth);
        Tag predicted = dictionary_tag(&classes->names, cell.predicted);
        Tally *moved = cell_for(&kept, host, &truth, &predicted);
        if (!moved)
            break;
        Tally *held = by_tag_item(&classes->cells, id);
        *moved = *held;
        *held = (Tally){0};
    }
    part_release(&classes_state.parts, classes, host);
    *classes = kept;
    return !failed(host);
}

static const ClassTable *tabulate(Classes *classes, Host *host, Host *scratch)
{
    Tag *names = host_alloc(scratch, classes->names.count, sizeof *names);
    uint32_t *position = names ? dictionary_ranks(&classes->names, names, scratch) : NULL;
    KeyedItem *items = host_alloc(scratch, classes->cells.count, sizeof *items);
    ClassCell *cells = host_alloc(scratch, classes->cells.count, sizeof *cells);
    if (!position || !items || !cells)
        return NULL;

    for (uint32_t id = 0; id < classes->cells.count && keep_going(host, 8); id++) {
        ClassCell cell = cell_at(classes, host, id);
        items[id] = (KeyedItem){.key = pair_of(position[cell.truth], position[cell.predicted]),
                                .weight = cell.weight};
    }
    if (failed(host) || !sort_items(scratch, items, classes->cells.count))
        return NULL;
    for (size_t i = 0; i < classes->cells.count; i++) {
        if (!keep_going(scratch, 2))
            return NULL;
        cells[i] =
            (ClassCell){(uint32_t)(items[i].key >> 32), (uint32_t)items[i].key, items[i].weight};
    }
    host_free(scratch, items);
    host_free(scratch, position);
    return class_table_of(names, classes->names.count, cells, classes->cells.count, scratch);
}

static const void *view_classes(void *state, Host *host, Host *scratch)
{
    Classes *classes = state;
    enum { SPARE_CELLS = 32 };
    const ClassTable *table = tabulate(classes, host, scratch);
    if (!table || classes->cells.count <= 2 * table->cell_count + SPARE_CELLS)
        return table;
    return forget_empty_cells(classes, host) ? tabulate(classes, host, scratch) : NULL;
}

static void encode_classes(void *state, Host *host, Writer *out)
{
    Classes *classes = state;
    Scratch scratch;
    const ClassTable *table = view_classes(classes, host, scratch_open(&scratch, host));
    provenance_encode(classes->provenance, out);
    if (table)
        class_table_encode(table, out);
    scratch_clear(&scratch);
    /* Work in a scratch is not counted by its parent, which may encode many small segments. */
    keep_going(host, scratch.host.work);
}

/* A small whole weight goes in as that many rows, for which a tally needs no exact sum. */
static bool add_merged_weight(Tally *cell, Host *host, double weight, int sign)
{
    if (weight <= 0x1p20 && weight == floor(weight))
        return tally_add_other(cell, host, 1, sign * (int64_t)weight);
    return tally_add(cell, host, weight, sign);
}

static bool merge_classes(const PartType *type, void *state, Host *host, Reader *in, int sign)
{
    Classes *classes = state;
    if (!part_merge(&provenance_part, &classes->provenance, host, in, sign))
        return false;
    Scratch scratch;
    const ClassTable *table = class_table_decode(in, scratch_open(&scratch, host));
    for (size_t i = 0; table && i < table->cell_count && keep_going(host, 32); i++) {
        ClassCell cell = table->cells[i];
        Tally *held =
            cell_for(classes, host, &table->classes[cell.truth], &table->classes[cell.predicted]);
        if (!held || !add_merged_weight(held, host, cell.weight, sign))
            break;
    }
    scratch_clear(&scratch);
    return !failed(host);
}

static const void *view_as_meant(void *state, Host *host, Host *scratch)
{
    const ClassTable *table = view_classes(state, host, scratch);
    return table ? class_table_as_meant(table, scratch) : NULL;
}

static const void *summary_as_meant(const void *table, const Args *parameters)
{
    return class_table_as_meant(table, parameters->scratch);
}

#define PAIRS_STATE                                                                                \
    .parts = {PARTS_OF(Classes, PART(Classes, names, dictionary_part),                             \
                       PART(Classes, cells, tallies_by_tag_part)),                                 \
              .encode = encode_classes, .merge = merge_classes},                                   \
    .grows = true, .update = update_classes, .skip = count_skipped, .summary = SUMMARY_CLASS

/*
 * Only the views of these two may differ: a database that has not yet run ALTER EXTENSION UPDATE
 * may still share one state between their aggregates.
 */
const StateType classes_state = {PAIRS_STATE, .view = view_as_meant,
                                 .derive_view = summary_as_meant};
const StateType classes_as_written_state = {PAIRS_STATE, .view = view_classes};

SEGMENTS_STATE(class_segments, classes_state, NULL);
