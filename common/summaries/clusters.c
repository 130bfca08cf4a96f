#include "summaries/clusters.h"

#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "containers/by_tag.h"
#include "summaries/kinds.h"

static const CellType *const cell_types[SUMMARY_KINDS] = {
    [SUMMARY_BINARY] = &score_cells,
    [SUMMARY_CLASS] = &class_cells,
    [SUMMARY_REGRESSION] = &error_cells,
};

bool contribute(DrawnClusters *clusters, size_t cell, double amount)
{
    Contribution *all =
        host_reserve(clusters->host, clusters->contributions, &clusters->contribution_capacity,
                     clusters->contribution_count + 1, sizeof *all);
    if (!all)
        return false;
    clusters->contributions = all;
    all[clusters->contribution_count++] =
        (Contribution){(uint32_t)clusters->count, (uint32_t)cell, amount};
    return keep_going(clusters->host, 8);
}

static bool merge_segments(const Summary *summary, Summary *whole, Host *host)
{
    const PartType *parts = &summary_kinds[summary->kind].plain->parts;
    Scratch scratch;
    Host *memory = scratch_open(&scratch, host);
    void *state = host_zalloc(memory, 1, parts->size);
    TaggedReader segments = {.in = summary->contents};
    while (!failed(host) && next_tagged(&segments, host))
        if (part_merge(parts, state, memory, &segments.item, 1))
            intact(&segments.item, host, bytes_left(&segments.item) == 0);
    Writer out = {.host = host};
    if (!failed(host) && part_encode(parts, state, memory, &out))
        *whole = (Summary){summary->kind, false, reader_of(out.bytes, out.size)};
    scratch_clear(&scratch);
    return !failed(host);
}

static bool add_cluster(DrawnClusters *clusters, Tag name, const Source *segment)
{
    Host *host = clusters->host;
    if (name.type == TAG_MISSING) {
        fail(host, "summary has rows whose segment is missing, and so in no cluster");
        return hint(host, "leave them out with WHERE trim(CAST(user_id AS text)) <> '', or give "
                          "each a segment of its own, which no other row has");
    }
    Tag *names = host_reserve(host, clusters->names, &clusters->capacity, clusters->count + 1,
                              sizeof *names);
    if (!names)
        return false;
    clusters->names = names;
    names[clusters->count++] = name;
    double share =
        clusters->type->weight(segment->view) / clusters->type->weight(clusters->source.view);
    clusters->squared_shares += share * share;
    return true;
}

static bool read_segments(DrawnClusters *clusters, const Summary *summary)
{
    Scratch scratch;
    scratch_open(&scratch, clusters->host);
    TaggedReader segments = {.in = summary->contents};
    while (!failed(clusters->host) && next_tagged(&segments, clusters->host)) {
        size_t before = clusters->contribution_count;
        Source segment;
        if (source_open(&segment, &(Summary){summary->kind, false, segments.item}, &scratch.host) &&
            clusters->type->read(clusters, &segment, segments.item, &scratch.host) &&
            clusters->contribution_count > before)
            add_cluster(clusters, segments.tag, &segment);
        scratch_clear(&scratch);
    }
    return !failed(clusters->host);
}

bool clusters_open(DrawnClusters *clusters, const Summary *summary, const Function *metric,
                   const Args *parameters)
{
    Host *host = parameters->scratch;
    const CellType *type = cell_types[summary->kind];
    *clusters =
        (DrawnClusters){.metric = metric, .parameters = parameters, .host = host, .type = type};
    Summary whole;
    if (!merge_segments(summary, &whole, host) || !source_open(&clusters->source, &whole, host) ||
        !source_check(&clusters->source, metric, host))
        return false;
    clusters->cells = host_zalloc(host, 1, type->size);
    if (!clusters->cells || !read_segments(clusters, summary))
        return false;
    if (clusters->count == 0)
        return true;
    if (!type->arrange || type->arrange(clusters)) {
        clusters->copies = host_alloc(host, clusters->count, sizeof *clusters->copies);
        clusters->totals = host_alloc(host, clusters->cell_count, sizeof *clusters->totals);
    }
    return !failed(host);
}

/* A run of contributions to one cell is added in registers, so that none waits for a store. */
static void add_up(const DrawnClusters *clusters, size_t start, size_t end)
{
    const uint8_t *copies = clusters->copies;
    const Contribution *each = clusters->contributions + start, *stop = each + (end - start);
    while (each < stop) {
        uint32_t cell = each->cell;
        /* Without volatile the compiler pairs the two halves, and each waits for the other. */
        volatile Compensated *stored = &clusters->totals[cell];
        Compensated total = {stored->high, stored->low};
        for (; each < stop && each->cell == cell; each++)
            compensated_add(&total, copies[each->cluster] * each->amount);
        stored->high = total.high;
        stored->low = total.low;
    }
}

const void *clusters_replicate(DrawnClusters *clusters, int replicate, Host *scratch)
{
    enum { BATCH = 4096 };
    Args draw = {.seed = replicate};
    for (size_t i = 0; i < clusters->count; i++) {
        draw.id = clusters->names[i];
        clusters->copies[i] = (uint8_t)bootstrap_weight(&draw);
        if (!keep_going(scratch, 8 + draw.id.size / 8))
            return NULL;
    }
    memset(clusters->totals, 0, clusters->cell_count * sizeof *clusters->totals);
    for (size_t start = 0, count = clusters->contribution_count; start < count; start += BATCH) {
        size_t end = count - start > BATCH ? start + BATCH : count;
        add_up(clusters, start, end);
        if (!keep_going(scratch, end - start))
            return NULL;
    }
    return clusters->type->view(clusters, scratch);
}

const void *clusters_row_counts(DrawnClusters *clusters, Host *scratch)
{
    if (clusters->source.provenance.weighted <= 0)
        return clusters->source.view;
    memset(clusters->totals, 0, clusters->cell_count * sizeof *clusters->totals);
    for (size_t i = 0; i < clusters->contribution_count && keep_going(scratch, 1); i++)
        clusters->totals[clusters->contributions[i].cell].high++;
    return failed(scratch) ? NULL : clusters->type->view(clusters, scratch);
}
