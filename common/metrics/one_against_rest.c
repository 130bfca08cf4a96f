/*
 * A score metric of each class against the rest, averaged over the classes that occur as truth.
 *
 * The classes are taken in order. For each one, its probabilities are collected into a binary
 * curve, on which the ordinary formula is called. A row that is a JSON object may list only a few
 * of thousands of classes. So each row waits in the queue of the next class that it lists, and the
 * rows that omit a class enter its curve together, as one negative with probability 0. The time
 * then depends on the probabilities given, and not on rows times classes.
 */
#include "catalogue/formulas.h"
#include "containers/multiset.h"
#include "math/exact_sum.h"
#include "views/curve.h"
#include "views/vector_rows.h"

/* A row in a queue. `at` is the position of that queue's class among the row's classes. */
typedef struct Waiting {
    const VectorRow *row;
    struct Waiting *next;
    uint32_t at;
} Waiting;

typedef struct {
    Waiting *first;
    size_t count;
    bool is_truth;
} Queue;

typedef struct {
    const VectorRows *rows;
    Host *host;
    Queue *queues;  /* by class */
    ExactSum total; /* of the weights, if some row is an object */
} Sweep;

static void enqueue(Sweep *sweep, Waiting *waiting)
{
    Queue *queue = &sweep->queues[waiting->row->classes[waiting->at]];
    waiting->next = queue->first;
    queue->first = waiting;
    queue->count++;
}

static bool start_sweep(Sweep *sweep, const VectorRows *rows, Host *host)
{
    *sweep = (Sweep){rows, host, host_zalloc(host, rows->class_count, sizeof(Queue)), {0}};
    Waiting *waiting = host_alloc(host, rows->count, sizeof *waiting);
    if (!sweep->queues || !waiting)
        return false;
    for (size_t i = 0; i < rows->count; i++) {
        const VectorRow *row = &rows->rows[i];
        waiting[i] = (Waiting){.row = row};
        enqueue(sweep, &waiting[i]);
        sweep->queues[row->classes[row->truth_at]].is_truth = true;
        if (!keep_going(host, 8) ||
            (rows->has_objects && !exact_sum_add(&sweep->total, host, row->weight)))
            return false;
    }
    return true;
}

static bool add_to_total(Sweep *sweep, const Queue *queue, int sign)
{
    for (const Waiting *waiting = queue->first; waiting; waiting = waiting->next)
        if (!exact_sum_add(&sweep->total, sweep->host, sign * waiting->row->weight) ||
            !keep_going(sweep->host, 8))
            return false;
    return true;
}

/* The probabilities of one class, by whether it is the truth. */
static bool collect(Sweep *sweep, const Queue *queue, Multiset by_label[2])
{
    Host *host = sweep->host;
    for (const Waiting *waiting = queue->first; waiting; waiting = waiting->next) {
        const VectorRow *row = waiting->row;
        Multiset *set = &by_label[waiting->at == row->truth_at];
        if (!multiset_add(set, host, row->probabilities[waiting->at], row->weight) ||
            !keep_going(host, 8))
            return false;
    }
    if (queue->count == sweep->rows->count)
        return true;
    /* The rows that do not list it are negatives with probability 0. */
    return add_to_total(sweep, queue, -1) &&
           multiset_add(&by_label[0], host, 0, exact_sum_value(&sweep->total)) &&
           add_to_total(sweep, queue, 1);
}

static bool move_on(Sweep *sweep, const Queue *queue)
{
    for (Waiting *waiting = queue->first, *next; waiting; waiting = next) {
        next = waiting->next;
        if (++waiting->at < waiting->row->count)
            enqueue(sweep, waiting);
        if (!keep_going(sweep->host, 4))
            return false;
    }
    return true;
}

typedef double ScoreMetric(const Curve *curve, const Args *args);

/* NaN on failure. */
static double measure(Sweep *sweep, const Queue *queue, ScoreMetric *metric, const Args *args,
                      double *support)
{
    Multiset by_label[2] = {{0}};
    Curve curve;
    if (!collect(sweep, queue, by_label) ||
        !multiset_view(&by_label[1], sweep->host, &curve.positives) ||
        !multiset_view(&by_label[0], sweep->host, &curve.negatives))
        return NAN;
    *support = curve_positives(&curve);
    double value = metric(&curve, args);
    multiset_release(&by_label[0], sweep->host);
    multiset_release(&by_label[1], sweep->host);
    return value;
}

static double average_over_classes(const VectorRows *rows, ScoreMetric *metric, const Args *args)
{
    Sweep sweep;
    if (!start_sweep(&sweep, rows, args->scratch))
        return NAN;
    ExactSum sum = {0};
    Compensated weights = {0};
    size_t truths = 0;
    for (const Queue *queue = sweep.queues; queue < sweep.queues + rows->class_count; queue++) {
        if (queue->is_truth) {
            double support = 0, value = measure(&sweep, queue, metric, args, &support);
            double weight = args->average == WORD_weighted ? support : 1;
            if (isnan(value) || !exact_sum_add_product(&sum, sweep.host, weight, value))
                return NAN;
            compensated_add(&weights, weight);
            truths++;
        }
        if (!move_on(&sweep, queue))
            return NAN;
    }
    return truths < 2 ? NAN : clamp(exact_sum_over(&sum, compensated_value(weights)), 0, 1);
}

double multiclass_roc_auc(const VectorRows *rows, const Args *args)
{
    return average_over_classes(rows, roc_auc, args);
}

double multiclass_average_precision(const VectorRows *rows, const Args *args)
{
    return average_over_classes(rows, average_precision, args);
}
