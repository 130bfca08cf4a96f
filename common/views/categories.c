#include "views/categories.h"

#include "contract/summary.h"
#include "math/arithmetic.h"

void put_category(Writer *out, Tag name, double weight)
{
    tag_encode(name, out);
    weight_encode(weight, out);
}

void end_categories(Writer *out)
{
    tag_encode((Tag){.type = TAG_MISSING}, out);
}

bool next_category(Categories *categories, Host *host)
{
    Reader *in = &categories->rest;
    Tag before = categories->name, name = tag_decode(in);
    categories->name = (Tag){.type = TAG_MISSING};
    if (name.type == TAG_MISSING)
        return false;
    categories->weight = weight_decode(in);
    if (!intact(in, host, before.type == TAG_MISSING || tag_compare(before, name) < 0) ||
        !keep_going(host, 8 + name.size))
        return false;
    categories->name = name;
    return true;
}

bool open_categories(Reader *in, Host *host, Categories *categories)
{
    Categories cursor = {.rest = *in};
    Compensated total = {0};
    while (next_category(&cursor, host))
        compensated_add(&total, cursor.weight);
    *categories = (Categories){compensated_value(total), .rest = *in};
    *in = cursor.rest;
    return intact(in, host, categories->total <= MAX_SUMMARY_WEIGHT);
}
