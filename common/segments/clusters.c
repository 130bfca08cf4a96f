/*
 * Each entry of the summary holds the rows that one cluster has with one combination of the
 * features' values. The search needs both views of them. So entries with the same values are merged
 * into a cell, and what each entry held is kept as a member, in a list that is sorted by cluster.
 */
#include "segments/clusters.h"

#include "base/scratch.h"
#include "base/show.h"

static bool read_cluster_key(const Args *args, Span *key)
{
    const SqlValue *value = &args->cluster_key;
    if (value->type != VALUE_TEXT || value->size == 0) {
        fail(args->scratch, "cluster must be a key of the segments' JSON objects, got %s",
             show(value).text);
        return hint(args->scratch, "give the key as text, such as 'user_id'");
    }
    *key = (Span){value->text, value->text + value->size};
    return true;
}

/* A summary has merged the rows that lack a cluster, so they cannot each be made one here. */
static bool check_every_row_has_one(const Cells *cells, const Features *features)
{
    const Feature *cluster = &features->cluster;
    for (size_t i = 0; i < cells->count; i++) {
        if (cluster->value_of_cell[i] != 0 || !cells->entries[i].has_rows)
            continue;
        SqlValue key = bytes_value(VALUE_TEXT, cluster->name.at, span_size(cluster->name));
        fail(cells->host,
             "each segment must be a JSON object with a cluster under the key %s, got %s",
             show(&key).text, show_tag(cells->entries[i].name).text);
        return hint(cells->host,
                    "put the cluster in the object under that key; where some rows have "
                    "none, write coalesce(user, row id), with ids that no user has");
    }
    return true;
}

/* Numbers the distinct combinations of the features' values, as they first appear. */
static size_t number_cells(Cells *cells, Features *features, Host *scratch)
{
    Dictionary combinations = {0};
    for (size_t i = 0; i < cells->entry_count && keep_going(scratch, 32); i++) {
        uint32_t values[MAX_FEATURES + 1] = {0};
        for (int f = 0; f < features->count; f++)
            values[f] = features->items[f].value_of_cell[i];
        Tag key = {TAG_TEXT, (features->count + 1) * sizeof *values, .text = (const char *)values};
        uint32_t cell = cells->entries[i].cell = dictionary_intern(&combinations, scratch, &key);
        if (cell == NOT_FOUND)
            break;
        /* A cell's number is never above its entry's, so this overwrites nothing unread. */
        for (int f = 0; f < features->count; f++)
            features->items[f].value_of_cell[cell] = values[f];
    }
    return combinations.count;
}

/* A counting sort by cluster. Gives the place of each entry's member, for each label. */
static uint32_t *list_members(Clusters *clusters, const Cells *cells, const Feature *cluster,
                              Host *scratch)
{
    int labels = term_groups(&cells->measure);
    uint32_t *ends = host_zalloc(scratch, cluster->values.count, sizeof *ends);
    uint32_t *places = host_alloc(scratch, cells->entry_count, labels * sizeof *places);
    if (!ends || !places)
        return NULL;
    for (size_t i = 0; i < cells->entry_count && keep_going(scratch, 8); i++)
        for (int label = 0; label < labels; label++)
            ends[cluster->value_of_cell[i]] += cells->samples[i].terms[label].n > 0;
    for (size_t id = 0; id < cluster->values.count; id++) {
        uint32_t count = ends[id];
        ends[id] = (uint32_t)clusters->member_count;
        clusters->member_count += count;
    }
    clusters->members = host_alloc(cells->host, clusters->member_count, sizeof(ClusterMember));
    clusters->sums = host_alloc(cells->host, clusters->member_count, sizeof(double));
    for (size_t i = 0; i < cells->entry_count && !failed(scratch) && keep_going(scratch, 16); i++) {
        for (int label = 0; label < labels; label++) {
            const Moments *terms = &cells->samples[i].terms[label];
            if (!(terms->n > 0))
                continue;
            uint32_t place = places[i * labels + label] = ends[cluster->value_of_cell[i]]++;
            clusters->members[place] =
                (ClusterMember){cells->entries[i].cell, (uint8_t)label, false, terms->n};
            clusters->sums[place] = compensated_value(terms->sum);
        }
    }
    for (size_t id = 0; id < cluster->values.count && !failed(scratch); id++)
        if (ends[id] > 0)
            clusters->members[ends[id] - 1].ends_cluster = true;
    return failed(scratch) ? NULL : places;
}

/* Each score was owned by an entry. This gives it to that entry's cell, and notes its member. */
static bool move_scores(Clusters *clusters, Cells *cells, const uint32_t *member_of_entry)
{
    ScoreList *list = &cells->scores;
    clusters->member_of_score = host_alloc(cells->host, list->count, sizeof(uint32_t));
    for (size_t i = 0; i < list->count && !failed(cells->host) && keep_going(cells->host, 16);
         i++) {
        uint32_t member = clusters->member_of_score[i] = member_of_entry[list->owners[i]];
        list->owners[i] = 2 * clusters->members[member].cell + clusters->members[member].label;
    }
    return !failed(cells->host);
}

static bool merge_samples(Cells *cells, size_t count)
{
    Sample *merged = host_zalloc(cells->host, count, sizeof *merged);
    for (size_t i = 0; merged && i < cells->entry_count && keep_going(cells->host, 16); i++)
        sample_merge(&merged[cells->entries[i].cell], &cells->samples[i]);
    host_free(cells->host, cells->samples);
    cells->samples = merged;
    cells->count = cells->scores.cell_count = count;
    return !failed(cells->host);
}

/* The end of the cluster whose members start here, and its weight. */
static size_t weigh_cluster(const Clusters *clusters, size_t start, double *weight)
{
    size_t end = start;
    *weight = 0;
    do
        *weight += clusters->members[end].weight;
    while (!clusters->members[end++].ends_cluster);
    return end;
}

static bool size_cells(Clusters *clusters, const Cells *cells)
{
    double *sizes = clusters->sizes = host_zalloc(cells->host, cells->count, sizeof *sizes);
    double total = 0, squares = 0, weight;
    for (size_t i = 0; sizes && i < clusters->member_count && keep_going(cells->host, 8);) {
        for (size_t end = weigh_cluster(clusters, i, &weight); i < end; i++)
            sizes[clusters->members[i].cell] += clusters->members[i].weight * weight;
        total += weight;
        squares += weight * weight;
    }
    for (size_t i = 0; sizes && i < cells->count && keep_going(cells->host, 4); i++) {
        const Moments *terms = cells->samples[i].terms;
        sizes[i] = sizes[i] > 0 ? sizes[i] / (terms[0].n + terms[1].n) * (total / squares) : 0;
    }
    return !failed(cells->host);
}

bool open_clustered_cells(Cells *cells, Features *features, Clusters *clusters, const Args *args)
{
    Span key;
    *clusters = (Clusters){0};
    if (!read_cluster_key(args, &key) || !open_segment_cells(cells, ONE_GROUP, args, 3) ||
        !read_features(features, cells, &key) || !check_every_row_has_one(cells, features))
        return false;
    Scratch memory;
    Host *scratch = scratch_open(&memory, cells->host);
    size_t count = number_cells(cells, features, scratch);
    const uint32_t *places =
        failed(scratch) ? NULL : list_members(clusters, cells, &features->cluster, scratch);
    bool ok = places && move_scores(clusters, cells, places) && merge_samples(cells, count) &&
              size_cells(clusters, cells);
    scratch_clear(&memory);
    return ok;
}

/* How much more often than by chance two rows of one cluster have the same code. */
bool measure_clustering(const Clusters *clusters, Feature *feature, Host *host)
{
    double *in_cluster = host_zalloc(host, feature->code_count, sizeof *in_cluster);
    double pairs = 0, agreeing = 0, by_chance = 0, weight;
    for (size_t start = 0, end; in_cluster && start < clusters->member_count; start = end) {
        end = weigh_cluster(clusters, start, &weight);
        pairs += weight * weight;
        if (!keep_going(host, 8 * (end - start)))
            break;
        for (size_t i = start; i < end; i++)
            in_cluster[code_of_cell(feature, clusters->members[i].cell)] +=
                clusters->members[i].weight;
        for (size_t i = start; i < end; i++) {
            double *of_code = &in_cluster[code_of_cell(feature, clusters->members[i].cell)];
            agreeing += *of_code * *of_code;
            *of_code = 0;
        }
    }
    for (uint32_t code = 0; code < feature->code_count; code++)
        by_chance += feature->codes[code].share * feature->codes[code].share;
    feature->clustering = fmax(0, fmin(1, (agreeing / pairs - by_chance) / (1 - by_chance)));
    host_free(host, in_cluster);
    return !failed(host);
}
