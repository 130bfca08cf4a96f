#include "base/tally.h"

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

void tally_encode(const Tally *tally, Writer *out)
{
    put_double(out, tally->unit);
    put_signed(out, tally->count);
    put_byte(out, tally->others != NULL);
    if (tally->others)
        exact_sum_encode(tally->others, out);
}

bool tally_merge(Tally *tally, Host *host, Reader *in, int sign)
{
    double unit = get_double(in);
    int64_t count = get_signed(in);
    bool has_others = get_byte(in);
    if (!intact(in, host, isfinite(unit) && fabs((double)count) <= 0x1p53))
        return false;
    if (unit != 0 && !tally_add_other(tally, host, unit, sign * count))
        return false;
    return !has_others ||
           (others_of(tally, host) && exact_sum_merge(tally->others, host, in, sign));
}

void tally_release(Tally *tally, Host *host)
{
    if (tally->others)
        exact_sum_release(tally->others, host);
    host_free(host, tally->others);
    *tally = (Tally){0};
}

void tallies_encode(const Tally *tallies, size_t count, Writer *out)
{
    for (size_t i = 0; i < count; i++)
        tally_encode(&tallies[i], out);
}

bool tallies_merge(Tally *tallies, size_t count, Host *host, Reader *in, int sign)
{
    for (size_t i = 0; i < count; i++)
        if (!tally_merge(&tallies[i], host, in, sign))
            return false;
    return true;
}

void tallies_release(Tally *tallies, size_t count, Host *host)
{
    for (size_t i = 0; i < count; i++)
        tally_release(&tallies[i], host);
}
