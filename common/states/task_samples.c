/* How many samples each task has, and how many of them are correct. */
#include "views/task_samples.h"

#include "catalogue/formulas.h"
#include "containers/by_tag.h"

/* A call uses one of the two. */
typedef struct {
    Samples only_task;
    ByTag by_task;
} Tasks;

static const PartType samples_part = {
    PARTS_OF(Samples, PART(Samples, all, counter_part), PART(Samples, correct, counter_part))};
static const PartType samples_by_task_part = {BY_TAG_OF(samples_part)};

static void count_sample(Samples *samples, const Row *row, int sign)
{
    samples->all += sign;
    samples->correct += sign * (int64_t)row->label;
}

static bool update_tasks(void *state, Host *host, const Row *row, int sign)
{
    Tasks *tasks = state;
    if (row->group.type == TAG_MISSING) {
        count_sample(&tasks->only_task, row, sign);
        return true;
    }
    uint32_t id = by_tag_id(&tasks->by_task, &samples_part, host, &row->group);
    if (id == NOT_FOUND)
        return false;
    count_sample(by_tag_item(&tasks->by_task, id), row, sign);
    return by_tag_count_row(&tasks->by_task, host, id, sign);
}

static const void *view_tasks(void *state, Host *host, Host *scratch)
{
    const Tasks *tasks = state;
    TaskSamples *view =
        host_zalloc(scratch, 1, sizeof *view + (tasks->by_task.count + 1) * sizeof *view->tasks);
    if (!view)
        return NULL;
    if (tasks->only_task.all > 0)
        view->tasks[view->count++] = tasks->only_task;
    for (size_t id = 0; id < tasks->by_task.count && keep_going(scratch, 1); id++) {
        const Samples *samples = by_tag_occupant(&tasks->by_task, id);
        if (samples)
            view->tasks[view->count++] = *samples;
    }
    return failed(scratch) ? NULL : view;
}

const StateType task_samples_state = {
    .parts = {PARTS_OF(Tasks, PART(Tasks, only_task, samples_part),
                       PART(Tasks, by_task, samples_by_task_part))},
    .grows = true,
    .update = update_tasks,
    .view = view_tasks,
};
