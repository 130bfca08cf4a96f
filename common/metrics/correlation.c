/*
 * How alike two numbers order the rows: three correlations, and Harrell's concordance index.
 *
 * Kendall's tau and Harrell's C count pairs of rows, here in n log n. A row has a score and a
 * time, and a pair counts if one row's event is known to come before the other's. The rows are
 * sorted by score, and each score is replaced by its rank. They are then sorted by time and visited
 * from the latest, while a tree counts the ranks that have been passed. At each event, the tree
 * tells how many later rows have a higher score, the same score and a lower one. Tau is the case in
 * which every row is an event, with a as its score and b as its time.
 */
#include "catalogue/formulas.h"
#include "containers/rank_counts.h"
#include "views/paired.h"

static double correlation(Covariance c)
{
    Scaled spread = scaled_sqrt(scaled_product(c.of_a, c.of_b));
    return clamp(scaled_value(scaled_ratio(c.of_both, spread)), -1, 1);
}

double pearson_corr(const Covariance *covariance, const Args *args)
{
    return correlation(*covariance);
}

/* The rows of a sorted array that have not been visited yet. */
typedef struct {
    KeyedItem *at, *end;
} Stretch;

static size_t length_of(Stretch rows)
{
    return (size_t)(rows.end - rows.at);
}

static bool sort_stretch(Stretch rows, Host *host)
{
    return !failed(host) && sort_items(host, rows.at, length_of(rows));
}

static bool sorted_copy(Stretch *copy, const KeyedItem *rows, size_t count, Host *scratch)
{
    KeyedItem *items = host_alloc(scratch, count, sizeof *items);
    if (!items)
        return false;
    for (size_t i = 0; i < count && keep_going(scratch, 1); i++)
        items[i] = rows[i];
    *copy = (Stretch){items, items + count};
    return sort_stretch(*copy, scratch);
}

/* Takes the rows with this key, if any, off the front. */
static inline Stretch take_run(Stretch *rows, uint64_t key, Host *host)
{
    KeyedItem *first = rows->at;
    while (rows->at < rows->end && rows->at->key == key && keep_going(host, 4))
        rows->at++;
    return (Stretch){first, rows->at};
}

/* Twice the distance of a run's mean rank from that of all the rows, which is a whole number. */
static double centred_rank(Stretch run, Stretch all)
{
    return (double)((run.at - all.at) - (all.end - run.end));
}

double spearman_corr(const PairedNumbers *pairs, const Args *args)
{
    Host *host = args->scratch;
    Compensated of_a = {0}, of_b = {0}, of_both = {0};
    Stretch all;
    if (!sorted_copy(&all, pairs->rows, pairs->count, host))
        return NAN;
    /* b becomes the key, and the rank of a travels with it. */
    for (Stretch rest = all; rest.at < rest.end && !failed(host);) {
        Stretch run = take_run(&rest, rest.at->key, host);
        double rank = centred_rank(run, all);
        for (KeyedItem *row = run.at; row < run.end; row++) {
            compensated_add(&of_a, rank * rank);
            *row = (KeyedItem){.key = row->payload, .weight = rank};
        }
    }
    if (!sort_stretch(all, host))
        return NAN;
    for (Stretch rest = all; rest.at < rest.end && !failed(host);) {
        Stretch run = take_run(&rest, rest.at->key, host);
        double rank = centred_rank(run, all);
        for (const KeyedItem *row = run.at; row < run.end; row++) {
            compensated_add(&of_b, rank * rank);
            compensated_add(&of_both, rank * row->weight);
        }
    }
    return correlation((Covariance){scaled(compensated_value(of_a)),
                                    scaled(compensated_value(of_b)),
                                    scaled(compensated_value(of_both))});
}

/* Each is sorted on its own, and the two are visited side by side. */
typedef struct {
    Stretch censored, events;
} Cohort;

/* Takes the rows with the first key that either has. False at the end, and on failure. */
static inline bool take_next_runs(Cohort *rest, Cohort *runs, Host *host)
{
    const Stretch *censored = &rest->censored, *events = &rest->events;
    if (length_of(*censored) + length_of(*events) == 0)
        return false;
    uint64_t censored_key = length_of(*censored) > 0 ? censored->at->key : UINT64_MAX;
    uint64_t event_key = length_of(*events) > 0 ? events->at->key : UINT64_MAX;
    uint64_t key = censored_key < event_key ? censored_key : event_key;
    runs->censored = take_run(&rest->censored, key, host);
    runs->events = take_run(&rest->events, key, host);
    return !failed(host);
}

typedef struct {
    uint64_t earlier_higher, earlier_same, earlier_lower; /* the pairs that count, by score */
    uint64_t unequal_scores;                              /* among all pairs */
} PairCounts;

/* The time becomes the key, and the rank of the score travels with it. */
static void keep_rank(Stretch run, uint32_t rank)
{
    for (KeyedItem *row = run.at; row < run.end; row++)
        *row = (KeyedItem){.key = row->payload, .payload = rank};
}

/* Rank 0 is the highest score. Returns the number of ranks. */
static uint32_t rank_scores(Cohort rest, PairCounts *pairs, Host *host)
{
    uint32_t rank = 0;
    uint64_t passed = 0;
    for (Cohort runs; take_next_runs(&rest, &runs, host); rank++) {
        keep_rank(runs.censored, rank);
        keep_rank(runs.events, rank);
        size_t tied = length_of(runs.censored) + length_of(runs.events);
        pairs->unequal_scores += passed * tied;
        passed += tied;
    }
    return rank;
}

static inline void pass_rows(const RankCounts *later, Stretch run, Stretch all, Host *host)
{
    enum { LOOK_AHEAD = 16 };
    for (const KeyedItem *row = run.at; row < run.end && keep_going(host, 8); row++) {
        if (all.end - row > LOOK_AHEAD)
            rank_counts_prefetch(later, (uint32_t)row[LOOK_AHEAD].payload);
        rank_counts_add(later, (uint32_t)row->payload);
    }
}

static void compare_with_later(Cohort all, const RankCounts *later, PairCounts *pairs, Host *host)
{
    uint64_t passed = 0;
    for (Cohort rest = all, runs; take_next_runs(&rest, &runs, host);) {
        /* A row that was censored at the time of an event outlasted it. */
        pass_rows(later, runs.censored, all.censored, host);
        passed += length_of(runs.censored);
        for (const KeyedItem *row = runs.events.at; row < runs.events.end && keep_going(host, 4);
             row++) {
            uint32_t higher = rank_counts_below(later, (uint32_t)row->payload);
            uint32_t not_lower = rank_counts_below(later, (uint32_t)row->payload + 1);
            pairs->earlier_lower += higher;
            pairs->earlier_same += not_lower - higher;
            pairs->earlier_higher += passed - not_lower;
        }
        pass_rows(later, runs.events, all.events, host);
        passed += length_of(runs.events);
    }
}

/* The label tells an event from a censored row, and a row's payload is the key of its time. */
static bool count_pairs(const PairedScores *rows, PairCounts *pairs, Host *scratch)
{
    *pairs = (PairCounts){0};
    if (rows->count[1] > UINT32_MAX || rows->count[0] > UINT32_MAX - rows->count[1])
        return fail_limit(scratch, "one group is past the limit of 4294967295 rows to pair");
    Cohort cohort;
    if (!sorted_copy(&cohort.censored, rows->rows[0], rows->count[0], scratch) ||
        !sorted_copy(&cohort.events, rows->rows[1], rows->count[1], scratch))
        return false;
    uint32_t ranks = rank_scores(cohort, pairs, scratch);
    RankCounts later;
    if (!sort_stretch(cohort.censored, scratch) || !sort_stretch(cohort.events, scratch) ||
        !rank_counts_open(&later, ranks, scratch))
        return false;
    compare_with_later(cohort, &later, pairs, scratch);
    return !failed(scratch);
}

static double pairs_that_count(PairCounts pairs)
{
    return (double)(pairs.earlier_higher + pairs.earlier_same + pairs.earlier_lower);
}

double kendall_tau(const PairedNumbers *numbers, const Args *args)
{
    PairedScores events = {.rows[1] = numbers->rows, .count[1] = numbers->count};
    PairCounts pairs;
    if (!count_pairs(&events, &pairs, args->scratch))
        return NAN;
    int64_t surplus = (int64_t)pairs.earlier_lower - (int64_t)pairs.earlier_higher;
    return correlation((Covariance){scaled((double)pairs.unequal_scores),
                                    scaled(pairs_that_count(pairs)), scaled((double)surplus)});
}

double concordance_index(const PairedScores *rows, const Args *args)
{
    PairCounts pairs;
    if (!count_pairs(rows, &pairs, args->scratch))
        return NAN;
    return ratio((double)pairs.earlier_higher + (double)pairs.earlier_same / 2,
                 pairs_that_count(pairs));
}
