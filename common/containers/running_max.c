#include "containers/running_max.h"

typedef struct Contender {
    double value;
    int64_t copies;
} Contender;

static bool make_room(RunningMax *max, Host *host)
{
    size_t held = max->end - max->start;
    if (max->start > held) {
        memmove(max->contenders, max->contenders + max->start, held * sizeof(Contender));
        max->start = 0;
        max->end = held;
        return true;
    }
    Contender *contenders =
        host_reserve(host, max->contenders, &max->capacity, max->end + 1, sizeof *contenders);
    if (contenders)
        max->contenders = contenders;
    return contenders != NULL;
}

static bool add_newest(RunningMax *max, Host *host, double x)
{
    size_t end = max->end;
    while (end > max->start && max->contenders[end - 1].value < x)
        end--;
    max->end = end;
    if (end > max->start && max->contenders[end - 1].value == x) {
        max->contenders[end - 1].copies++;
        return true;
    }
    if (UNLIKELY(end == max->capacity) && !make_room(max, host))
        return false;
    max->contenders[max->end++] = (Contender){x, 1};
    return true;
}

bool running_max_add(RunningMax *max, Host *host, double x, int sign)
{
    if (sign > 0)
        return add_newest(max, host, x);
    /* The oldest value is either the largest, or was dropped when a larger one came. */
    if (x == running_max_value(max) && --max->contenders[max->start].copies == 0)
        max->start++;
    return true;
}

double running_max_value(const RunningMax *max)
{
    return max->start < max->end ? max->contenders[max->start].value : NAN;
}

void running_max_encode(void *part, Host *host, Writer *out)
{
    double largest = running_max_value(part);
    put_byte(out, !isnan(largest));
    if (!isnan(largest))
        put_double(out, largest);
}

bool running_max_merge(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    unsigned count = get_byte(in);
    if (count != 1)
        return intact(in, host, count == 0);
    const double *range = type->detail;
    double x = get_double(in);
    return intact(in, host, x >= range[0] && x <= range[1]) && running_max_add(part, host, x, sign);
}
