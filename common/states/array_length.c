#include "states/array_length.h"

#include "input/show.h"

bool array_length_add(ArrayLength *arrays, Host *host, const char *name, size_t length,
                      int64_t rows)
{
    if (arrays->rows > 0 && length != arrays->length) {
        fail(host, "%s must have the same length on every row of a group, got %zu and %zu", name,
             arrays->length, length);
        return hint(host, "if the rows come from different models, GROUP BY the model too");
    }
    arrays->rows += rows;
    arrays->length = arrays->rows > 0 ? length : 0;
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

bool array_length_add_row(ArrayLength *arrays, Host *host, const Args *row, int sign)
{
    const Vector *vector = row->vector;
    if (vector->classes)
        return true;
    if (!array_length_add(arrays, host, "probabilities", vector->count, sign))
        return false;
    return vector_find(vector, row->truth) < vector->count ||
           fail_truth(host, row->truth, vector->count);
}

void array_length_encode(const ArrayLength *arrays, Writer *out)
{
    put_varint(out, arrays->length);
    put_signed(out, arrays->rows);
}

bool array_length_merge(ArrayLength *arrays, Host *host, const char *name, Reader *in)
{
    uint64_t length = get_varint(in);
    int64_t rows = get_signed(in);
    return intact(in, host, length <= MAX_VECTOR_LENGTH && rows >= 0) &&
           (rows == 0 || array_length_add(arrays, host, name, (size_t)length, rows));
}
