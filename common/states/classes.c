/* The weight of each pair of a true and a predicted class. Encoded, it is a class summary. */
#include "base/sort.h"
#include "base/tally.h"
#include "formulas.h"
#include "states/class_table.h"
#include "states/segments.h"

enum { FEW = 16 };

typedef struct {
    Dictionary names;
    Dictionary pairs; /* of integers, each two numbers from `names` */
    Tally *weights;   /* one for each pair */
    size_t count, capacity;
    Provenance provenance;

    /* Short cuts past the dictionaries for the usual few classes: a number plus one, or 0. */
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

static inline uint32_t number_of_class(Classes *classes, Host *host, const Class *name)
{
    if (name->type != CLASS_INTEGER || (uint64_t)name->integer >= FEW)
        return dictionary_intern(&classes->names, host, name);
    uint8_t *known = &classes->small_integers[name->integer];
    return *known ? *known - 1U : remember(known, dictionary_intern(&classes->names, host, name));
}

static NEVER_INLINE uint32_t intern_pair(Classes *classes, Host *host, uint32_t row,
                                         uint32_t column)
{
    Class pair = integer_class((int64_t)pair_of(row, column));
    uint32_t id = failed(host) ? NOT_FOUND : dictionary_intern(&classes->pairs, host, &pair);
    if (id != classes->count)
        return id;
    Tally *weights =
        host_reserve(host, classes->weights, &classes->capacity, id + 1, sizeof *weights);
    if (!weights)
        return NOT_FOUND;
    classes->weights = weights;
    weights[classes->count++] = (Tally){0};
    return id;
}

static inline uint32_t number_of_pair(Classes *classes, Host *host, uint32_t row, uint32_t column)
{
    if (row >= FEW || column >= FEW)
        return intern_pair(classes, host, row, column);
    uint8_t *known = &classes->first_pairs[row][column];
    return *known ? *known - 1U : remember(known, intern_pair(classes, host, row, column));
}

/* The weight of a pair, which is added if it is new. NULL on failure. */
static ALWAYS_INLINE Tally *cell_for(Classes *classes, Host *host, const Class *truth,
                                     const Class *predicted)
{
    uint32_t row = number_of_class(classes, host, truth);
    uint32_t id = number_of_pair(classes, host, row, number_of_class(classes, host, predicted));
    return id == NOT_FOUND ? NULL : &classes->weights[id];
}

/* A cell whose classes are numbers from `names`. */
static ClassCell cell_at(Classes *classes, Host *host, uint32_t id)
{
    uint64_t pair = (uint64_t)dictionary_class(&classes->pairs, id).integer;
    return (ClassCell){(uint32_t)(pair >> 32), (uint32_t)pair,
                       tally_value(&classes->weights[id], host)};
}

static bool update_classes(void *state, Host *host, const Args *row, int sign)
{
    Classes *classes = state;
    provenance_note_weight(&classes->provenance, row->weight, sign);
    Tally *cell = cell_for(classes, host, &row->truth, &row->predicted);
    return cell && tally_add(cell, host, row->weight, sign);
}

static bool skip_classes(void *state, Host *host, const Args *row, int sign)
{
    ((Classes *)state)->provenance.skipped += sign;
    return true;
}

static void release_classes(void *state, Host *host)
{
    Classes *classes = state;
    tallies_release(classes->weights, classes->count, host);
    host_free(host, classes->weights);
    dictionary_release(&classes->names, host);
    dictionary_release(&classes->pairs, host);
}

/* Without this, each frame of a window would pay for every class that the window has passed. */
static bool forget_empty_cells(Classes *classes, Host *host)
{
    Classes kept = {.provenance = classes->provenance};
    for (uint32_t id = 0; id < classes->count && keep_going(host, 32); id++) {
        ClassCell cell = cell_at(classes, host, id);
        if (cell.weight == 0)
            continue;
        Class truth = dictionary_class(&classes->names, cell.truth);
        Class predicted = dictionary_class(&classes->names, cell.predicted);
        Tally *moved = cell_for(&kept, host, &truth, &predicted);
        if (!moved)
            break;
        *moved = classes->weights[id];
        classes->weights[id] = (Tally){0};
    }
    release_classes(classes, host);
    *classes = kept;
    return !failed(host);
}

static const ClassTable *tabulate(Classes *classes, Host *host, Host *scratch)
{
    Class *names = host_alloc(scratch, classes->names.count, sizeof *names);
    uint32_t *position = names ? dictionary_ranks(&classes->names, names, scratch) : NULL;
    KeyedItem *items = host_alloc(scratch, classes->count, sizeof *items);
    ClassCell *cells = host_alloc(scratch, classes->count, sizeof *cells);
    if (!position || !items || !cells)
        return NULL;

    for (uint32_t id = 0; id < classes->count && keep_going(host, 8); id++) {
        ClassCell cell = cell_at(classes, host, id);
        items[id] = (KeyedItem){.key = pair_of(position[cell.truth], position[cell.predicted]),
                                .weight = cell.weight};
    }
    if (failed(host) || !sort_items(scratch, items, classes->count))
        return NULL;
    for (size_t i = 0; i < classes->count; i++) {
        if (!keep_going(scratch, 2))
            return NULL;
        cells[i] =
            (ClassCell){(uint32_t)(items[i].key >> 32), (uint32_t)items[i].key, items[i].weight};
    }
    host_free(scratch, items);
    host_free(scratch, position);
    return class_table_of(names, classes->names.count, cells, classes->count, scratch);
}

static const ClassTable *table_of(Classes *classes, Host *host, Host *scratch)
{
    enum { SPARE_CELLS = 32 };
    const ClassTable *table = tabulate(classes, host, scratch);
    if (!table || classes->count <= 2 * table->cell_count + SPARE_CELLS)
        return table;
    return forget_empty_cells(classes, host) ? tabulate(classes, host, scratch) : NULL;
}

static const void *view_classes(void *state, Host *host, const Args *parameters)
{
    return table_of(state, host, parameters->scratch);
}

static bool encode_classes(void *state, Host *host, Writer *out)
{
    Classes *classes = state;
    Scratch scratch;
    const ClassTable *table = table_of(classes, host, scratch_open(&scratch, host));
    provenance_encode(classes->provenance, out);
    if (table)
        class_table_encode(table, out);
    scratch_clear(&scratch);
    /* Work in a scratch is not counted by its parent, which may encode many small segments. */
    return !failed(host) && keep_going(host, scratch.host.work);
}

/* A small whole weight goes in as that many rows, for which a tally needs no exact sum. */
static bool add_merged_weight(Tally *cell, Host *host, double weight, int sign)
{
    if (weight <= 0x1p20 && weight == floor(weight))
        return tally_add_other(cell, host, 1, sign * (int64_t)weight);
    return tally_add(cell, host, weight, sign);
}

static bool merge_classes(void *state, Host *host, Reader *in, int sign)
{
    Classes *classes = state;
    if (!provenance_merge(&classes->provenance, host, in, sign))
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

const StateType classes_state = {
    .size = sizeof(Classes),
    .grows = true,
    .update = update_classes,
    .skip = skip_classes,
    .encode = encode_classes,
    .merge = merge_classes,
    .view = view_classes,
    .release = release_classes,
    .summary = SUMMARY_CLASS,
};

DEFINE_SEGMENTS_STATE(class_segments, classes_state)
