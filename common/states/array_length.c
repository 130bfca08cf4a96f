#include "states/array_length.h"

#include "base/show.h"
#include "input/spellings.h"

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

static bool fail_truth(Host *host, Tag truth, size_t length)
{
    fail(host, "truth must be from 0 to %zu, a position among the %zu probabilities, got %s",
         length - 1, length, show_tag(truth).text);
    unsigned clashes = clashes_with(SPELLED_INTEGER, spelling_of(truth));
    if (clashes)
        return hint_at_clash(clashes, host);
    if (truth.type == TAG_INTEGER && truth.integer == (int64_t)length)
        return hint(host, "positions start at 0: for 1-based classes, write as_number(truth) - 1");
    return hint(host, "positions start at 0: for other classes, pass a JSON object keyed by class");
}

bool check_point(void *arrays, Host *host, const Row *row, int sign)
{
    return !is_array(row->vector) || see(arrays, host, "point", row->vector->count, sign);
}

bool check_position(ArrayLength *arrays, Host *host, Tag truth, const Vector *array, int sign)
{
    return see(arrays, host, "probabilities", array->count, sign) &&
           (vector_find(array, truth) < array->count || truth.type == TAG_MISSING ||
            fail_truth(host, truth, array->count));
}

static void encode_length(void *part, Host *host, Writer *out)
{
    const ArrayLength *arrays = part;
    put_varint(out, arrays->length);
    put_signed(out, arrays->seen);
    put_signed(out, arrays->counted);
}

/* The type's detail is the argument's name. */
static bool merge_length(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    ArrayLength *arrays = part;
    uint64_t length = get_varint(in);
    int64_t seen = get_signed(in), counted = get_signed(in);
    if (!intact(in, host, length <= MAX_VECTOR_LENGTH && counted >= 0 && counted <= seen))
        return false;
    arrays->counted += counted;
    return seen == 0 || see(arrays, host, type->detail, (size_t)length, seen);
}

const PartType probabilities_length_part = {sizeof(ArrayLength), encode_length, merge_length,
                                            .detail = "probabilities"};
const PartType point_length_part = {sizeof(ArrayLength), encode_length, merge_length,
                                    .detail = "point"};
