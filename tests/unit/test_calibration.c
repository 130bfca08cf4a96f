/* Every fit, stored and applied, when any one allocation fails; and a fit that is cancelled. */
#include "check.h"

#include "catalogue/formulas.h"
#include "fits/fits.h"

static const uint32_t all_classes[] = {0, 1, 2}, last_classes[] = {1, 2};
static const Tag names[] = {
    {TAG_INTEGER, .integer = 7}, {TAG_TEXT, 3, .text = "cat"}, {TAG_TEXT, 3, .text = "dog"}};
static const double spread[] = {0.5, 0.3, 0.2}, pair[] = {0.1, 0.9};
static const VectorRow vector_rows[] = {{2, spread, all_classes, 3, 0},
                                        {1, spread, all_classes, 3, 1},
                                        {1, spread, all_classes, 3, 2},
                                        {1, pair, last_classes, 2, 0},
                                        {3, pair, last_classes, 2, 1}};

static const Calibrator *read_back(SqlValue stored, const ArgumentType *type, Host *scratch)
{
    const Calibrator *calibrator = NULL;
    stored.type = VALUE_TEXT;
    Argument argument = {.name = "calibrator", .expected = "a calibrator"};
    bool ok = !failed(scratch) && type->read(&argument, &stored, scratch, &calibrator) == READ_OK;
    return ok ? calibrator : NULL;
}

/* Where 1 in 4 at 0.2 is positive and 3 in 4 at 0.8, every method reaches those rates. */
static void round_trip_binary(Args *args)
{
    const KeyedItem positives[] = {{key_of(0.8), {3}}, {key_of(0.2), {1}}};
    const KeyedItem negatives[] = {{key_of(0.8), {1}}, {key_of(0.2), {3}}};
    Curve curve = {sorted_arrays(NULL, 0, 0, positives, 2),
                   sorted_arrays(NULL, 0, 0, negatives, 2)};
    args->calibrator = read_back(fit_calibrator(&curve, args), &calibrator_type, args->scratch);
    args->score = 0.8;
    if (args->calibrator)
        CHECK_CLOSE(calibrate(args), 0.75, 1e-9);
}

static void round_trip_vectors(Args *args)
{
    VectorRows rows = {vector_rows, COUNT_OF(vector_rows), names, COUNT_OF(names), true};
    args->calibrator =
        read_back(multiclass_fit_calibrator(&rows, args), &vector_calibrator_type, args->scratch);
    args->vector = &(Vector){.count = 2, .values = pair, .classes = names + 1};
    if (args->calibrator)
        CHECK(multiclass_calibrate(args).type == VALUE_JSON || failed(args->scratch));
    if (!failed(args->scratch))
        CHECK(multiclass_calibration_loss(&rows, args) > 0 || failed(args->scratch));
    args->vector = NULL;
}

static void refuse_each_allocation(void (*run)(Args *), Word method)
{
    bool refused = true;
    for (long at = 1; refused; at++) {
        TestHost test;
        test_host_open(&test);
        test.refuse_at = at;
        Scratch scratch;
        Args args = {.scratch = scratch_open(&scratch, &test.host), .method = method};
        run(&args);
        scratch_clear(&scratch);
        refused = test.allocations >= at;
        CHECK(test.fault.cause == (refused ? FAULT_MEMORY : FAULT_NONE));
        CHECK(refused || args.calibrator);
    }
}

TEST(calibration_reports_each_failed_allocation)
{
    for (Word method = WORD_affine; method <= WORD_isotonic; method++)
        refuse_each_allocation(round_trip_binary, method);
    for (Word method = WORD_affine; method <= WORD_temperature; method++)
        refuse_each_allocation(round_trip_vectors, method);
}

TEST(calibration_stops_at_any_poll)
{
    enum { COUNT = 40000 };
    static VectorRow many[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        many[i] = vector_rows[i % COUNT_OF(vector_rows)];
    VectorRows rows = {many, COUNT, names, COUNT_OF(names), true};
    for (long at = 1; at <= 8; at++) {
        TestHost test;
        test_host_open(&test);
        test.cancel_at = at;
        Scratch scratch;
        Calibrator calibrator = {.method = WORD_affine};
        CHECK(!fit_softmax(&rows, &calibrator, scratch_open(&scratch, &test.host)));
        scratch_clear(&scratch);
        CHECK(test.fault.cause == FAULT_CANCELLED && test.polls <= at + 1);
    }
}
