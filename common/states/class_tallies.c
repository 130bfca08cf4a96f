#include "states/class_tallies.h"

static Tally *tally_of(ClassTallies *sums, Host *host, const Class *name)
{
    uint32_t id = dictionary_find(&sums->classes, name);
    if (id != NOT_FOUND)
        return &sums->tallies[id];

    size_t next = sums->classes.count;
    Tally *tallies = host_reserve(host, sums->tallies, &sums->capacity, next + 1, sizeof *tallies);
    if (!tallies)
        return NULL;
    sums->tallies = tallies;
    tallies[next] = (Tally){0};
    return dictionary_intern(&sums->classes, host, name) == NOT_FOUND ? NULL : &tallies[next];
}

bool class_tallies_add(ClassTallies *sums, Host *host, const Class *name, double x, int sign)
{
    Tally *tally = tally_of(sums, host, name);
    return tally && tally_add(tally, host, x, sign);
}

void class_tallies_encode(const ClassTallies *sums, Writer *out)
{
    put_varint(out, sums->classes.count);
    for (uint32_t id = 0; id < sums->classes.count && keep_going(out->host, 32); id++) {
        class_encode(dictionary_class(&sums->classes, id), out);
        tally_encode(&sums->tallies[id], out);
    }
}

bool class_tallies_merge(ClassTallies *sums, Host *host, Reader *in)
{
    for (size_t left = get_count(in, 2); left > 0; left--) {
        Class name = class_decode(in);
        Tally *tally = tally_of(sums, host, &name);
        if (!tally || !tally_merge(tally, host, in, 1) || !keep_going(host, 32))
            return false;
    }
    return intact(in, host, true);
}

void class_tallies_release(ClassTallies *sums, Host *host)
{
    tallies_release(sums->tallies, sums->classes.count, host);
    host_free(host, sums->tallies);
    dictionary_release(&sums->classes, host);
}
