#include "math/tally.h"

static ExactSum *others_of(Tally *tally, Host *host)
{
    if (!tally->others)
        tally->others = host_zalloc(host, 1, sizeof *tally->others);
    return tally->others;
}

bool tally_add_other(Tally *tally, Host *host, double x, int64_t times)
{
    if (tally->unit == 0) {
        tally->unit = x;
        tally->count = 0;
    }
    if (x == tally->unit) {
        tally->count += times;
        return true;
    }
    ExactSum *others = others_of(tally, host);
    if (!others)
        return false;
    return times == 1 ? exact_sum_add(others, host, x)
                      : exact_sum_add_product(others, host, x, (double)times);
}

double tally_value(Tally *tally, Host *host)
{
    if (!tally->others)
        return tally->unit * (double)tally->count;
    if (!exact_sum_add_product(tally->others, host, tally->unit, (double)tally->count))
        return NAN;
    tally->count = 0;
    return exact_sum_value(tally->others);
}

static void encode_tally(void *part, Host *host, Writer *out)
{
    const Tally *tally = part;
    put_double(out, tally->unit);
    put_signed(out, tally->count);
    put_byte(out, tally->others != NULL);
    if (tally->others)
        part_encode(&exact_sum_part, tally->others, host, out);
}

static bool merge_tally(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    Tally *tally = part;
    double unit = get_double(in);
    int64_t count = get_signed(in);
    bool has_others = get_byte(in);
    if (!intact(in, host, isfinite(unit) && fabs((double)count) <= 0x1p53))
        return false;
    if (unit != 0 && !tally_add_other(tally, host, unit, sign * count))
        return false;
    return !has_others ||
           (others_of(tally, host) && part_merge(&exact_sum_part, tally->others, host, in, sign));
}

static void release_tally(void *part, Host *host)
{
    Tally *tally = part;
    if (tally->others)
        exact_sum_release(tally->others, host);
    host_free(host, tally->others);
}

const PartType tally_part = {sizeof(Tally), .encode = encode_tally, .merge = merge_tally,
                             .release = release_tally};
