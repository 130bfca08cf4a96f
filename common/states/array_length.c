#include "states/array_length.h"

#include "input/show.h"

static bool is_array(const Vector *vector)
{
    return vector && !vector->classes;
}

static bool see(ArrayLength *arrays, Host *host, const char *name, size_t length, int64_t rows)
{
    if (arrays->seen > 0 && length != arrays->length) {
        fail(host, "%s must have the same length on every row of a group, got %zu and %zu", name,
             arrays->length, length);
        return hint(host, "if the rows come from different models, GROUP BY the model too");
    }
    arrays->seen += rows;
    arrays->length = length;
    return true;
}

static bool fail_truth(Host *host, Class truth, size_t length)
{
    fail(host, "truth must be from 0 to %zu, a position among the %zu probabilities, got %s",
         length - 1, length, show_class(truth).text);
    if (truth.type == CLASS_INTEGER && truth.integer == (int64_t)length)
        return hint(host, "positions start at 0: for 1-based classes, write truth - 1");
    return hint(host, "positions start at 0: for other classes, pass a JSON object keyed by class");
}

bool array_length_check(ArrayLength *arrays, Host *host, const char *name, const Args *row,
                        int sign)
{
    return !is_array(row->vector) || see(arrays, host, name, row->vector->count, sign);
}

bool array_length_check_truth(ArrayLength *arrays, Host *host, const Args *row, int sign)
{
    const Vector *vector = row->vector;
    if (!array_length_check(arrays, host, "probabilities", row, sign))
        return false;
    return !is_array(vector) || vector_find(vector, row->truth) < vector->count ||
           row->truth.type == CLASS_MISSING || fail_truth(host, row->truth, vector->count);
}

void array_length_encode(const ArrayLength *arrays, Writer *out)
{
    put_varint(out, arrays->length);
    put_signed(out, arrays->seen);
    put_signed(out, arrays->counted);
}

bool array_length_merge(ArrayLength *arrays, Host *host, const char *name, Reader *in)
{
    uint64_t length = get_varint(in);
    int64_t seen = get_signed(in), counted = get_signed(in);
    if (!intact(in, host, length <= MAX_VECTOR_LENGTH && counted >= 0 && counted <= seen))
        return false;
    arrays->counted += counted;
    return seen == 0 || see(arrays, host, name, (size_t)length, seen);
}
