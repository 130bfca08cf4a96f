/* plot_intervals: a dot and a whisker for each row, lowest first. */
#include "catalogue/formulas.h"
#include "containers/sort.h"
#include "plots/axis.h"
#include "plots/svg.h"
#include "views/estimates.h"

#define TITLE "Values and their intervals"
#define INK "#0072b2"

enum {
    MAX_ROWS = 60,
    TOP = TITLE_HEIGHT + 8,
    GAP = 14,
    LINE = 26,
    /* Short names stand beside their whiskers. Long ones get a line above, to suit a phone. */
    MAX_NAME_BESIDE = 150,
    AXIS_BESIDE_NAMES = 320,
    AXIS_BELOW_NAMES = 440,
    MAX_NAME_ABOVE = AXIS_BELOW_NAMES + 50,
};

typedef struct {
    Writer out;
    int count;
    Estimate estimates[MAX_ROWS];
    const Label *labels;
    double reference; /* NaN if there is none */

    Axis axis;
    bool names_above;
    int left, right, bottom, row_height; /* the axis starts at `left`; numbers end at `right` */
} Picture;

static Tag name_at(const EstimateList *list, uint32_t row)
{
    return dictionary_tag(list->names, list->name_ids[row]);
}

/* With NaN last. */
static int compare_numbers(double a, double b)
{
    return isnan(a) || isnan(b) ? !!isnan(a) - !!isnan(b) : (a > b) - (a < b);
}

/* Every tie is broken, so that the order of the rows leaves no trace. */
static int compare_rows(const void *context, uint32_t i, uint32_t j)
{
    const EstimateList *list = context;
    Estimate a = list->estimates[i], b = list->estimates[j];
    int order = compare_numbers(a.value, b.value);
    order = order ? order : tag_compare(name_at(list, i), name_at(list, j));
    order = order ? order : compare_numbers(a.bounds.lower, b.bounds.lower);
    return order ? order : compare_numbers(a.bounds.upper, b.bounds.upper);
}

static bool take_rows(Picture *picture, const EstimateList *list, Host *scratch)
{
    uint32_t order[MAX_ROWS];
    Tag names[MAX_ROWS] = {0};
    for (uint32_t i = 0; i < list->count; i++)
        order[i] = i;
    if (!sort_indexes(scratch, order, list->count, compare_rows, list))
        return false;
    for (size_t i = 0; i < list->count; i++) {
        picture->estimates[i] = list->estimates[order[i]];
        names[i] = name_at(list, order[i]);
        if (names[i].type == TAG_MISSING)
            names[i] = name_of("NULL");
    }
    picture->count = (int)list->count;
    picture->labels = fit_labels(names, picture->count, MAX_NAME_ABOVE, scratch);
    return picture->labels != NULL;
}

static void take_in(Interval *range, double x)
{
    if (fabs(x) <= MAX_ON_AXIS)
        *range = (Interval){fmin(range->lower, x), fmax(range->upper, x)};
}

static Axis axis_for(const Picture *picture, int length)
{
    Interval range = {NAN, NAN};
    take_in(&range, picture->reference);
    for (int i = 0; i < picture->count; i++) {
        take_in(&range, picture->estimates[i].value);
        take_in(&range, picture->estimates[i].bounds.lower);
        take_in(&range, picture->estimates[i].bounds.upper);
    }
    return isnan(range.lower) ? axis_between(0, 1, length)
                              : axis_between(range.lower, range.upper, length);
}

static void lay_out(Picture *picture)
{
    int names = widest_label(picture->labels, picture->count);
    bool above = picture->names_above = names > MAX_NAME_BESIDE;
    const Axis axis = picture->axis =
        axis_for(picture, above ? AXIS_BELOW_NAMES : AXIS_BESIDE_NAMES);
    int overhang = widest_tick(&axis) / 2, numbers = larger(overhang, 40);
    for (int i = 0; i < picture->count; i++) {
        NumberText value = axis_text(&axis, picture->estimates[i].value);
        numbers = larger(numbers, text_width(span_of_text(value.text)));
    }
    picture->left = MARGIN + larger(above ? 0 : names + GAP, overhang - GAP);
    picture->right = picture->left + axis.length + GAP + numbers;
    picture->row_height = above ? LINE + FONT_SIZE + 3 : LINE;
    picture->bottom = TOP + picture->count * picture->row_height;
}

static void describe(Picture *picture)
{
    Writer *out = &picture->out;
    const Axis *axis = &picture->axis;
    put_text(out, "Lowest first.");
    for (int i = 0; i < picture->count; i++) {
        Estimate estimate = picture->estimates[i];
        put_text(out, " ");
        put_escaped(out, picture->labels[i].whole);
        put_format(out, ": %s", axis_text(axis, estimate.value).text);
        if (!isnan(estimate.bounds.lower))
            put_format(out, ", from %s to %s", axis_text(axis, estimate.bounds.lower).text,
                       axis_text(axis, estimate.bounds.upper).text);
        put_text(out, ".");
    }
    if (!isnan(picture->reference))
        put_format(out, " Reference: %s.", axis_text(axis, picture->reference).text);
}

static NumberText across(const Picture *picture, double x)
{
    return pixels(picture->left + axis_offset(&picture->axis, x));
}

static void draw_axis(Picture *picture)
{
    Writer *out = &picture->out;
    const Axis *axis = &picture->axis;
    for (int64_t tick = axis->first; tick <= axis->last; tick++) {
        double value = tick_value(axis, tick);
        int x = picture->left + (int)lround(axis_offset(axis, value));
        put_format(out, "<path d=\"M%d %dV%d\" stroke=\"#e4e4e4\"/>\n", x, TOP, picture->bottom);
        svg_text(out, (Place){x, picture->bottom + 22, 0}, CENTRED MUTED,
                 format_number(value).text);
    }
    put_format(out, "<path d=\"M%d %dh%d\" stroke=\"#555\"/>\n", picture->left, picture->bottom,
               axis->length);
}

static void draw_reference(Picture *picture)
{
    const char *dashed = "stroke=\"#777\" stroke-width=\"1.5\" stroke-dasharray=\"5 5\"";
    Writer *out = &picture->out;
    int y = picture->bottom + 2 * LINE - TO_BASELINE;
    put_format(out, "<path d=\"M%s %dV%d\" %s/>\n", across(picture, picture->reference).text, TOP,
               picture->bottom, dashed);
    put_format(out, "<path d=\"M%d %dh35\" %s/>\n", picture->left, y, dashed);
    svg_text(out, (Place){picture->left + 44, y + TO_BASELINE, 0}, MUTED, "Reference");
    svg_text(out, (Place){picture->left + 124, y + TO_BASELINE, 0}, MUTED,
             axis_text(&picture->axis, picture->reference).text);
}

static void draw_row(Picture *picture, int i)
{
    Writer *out = &picture->out;
    Estimate estimate = picture->estimates[i];
    int y = TOP + (i + 1) * picture->row_height - LINE / 2;
    if (picture->names_above)
        svg_label(out, (Place){picture->left, y - LINE / 2, 0}, "", picture->labels[i]);
    else
        svg_label(out, (Place){picture->left - GAP, y + TO_BASELINE, 0}, FLUSH_RIGHT,
                  picture->labels[i]);

    /* What runs off the axis must not look as if it ended there: it is dotted, or hollow. */
    bool endless = fmax(-estimate.bounds.lower, estimate.bounds.upper) > MAX_ON_AXIS;
    if (!isnan(estimate.bounds.lower))
        put_format(out,
                   "<line x1=\"%s\" y1=\"%d\" x2=\"%s\" y2=\"%d\" stroke=\"" INK "\""
                   " stroke-width=\"2.5\"%s/>\n",
                   across(picture, estimate.bounds.lower).text, y,
                   across(picture, estimate.bounds.upper).text, y,
                   endless ? " stroke-dasharray=\"2 3\"" : "");
    put_format(out, "<circle cx=\"%s\" cy=\"%d\" r=\"4.5\" fill=\"%s\" stroke=\"" INK "\"/>\n",
               across(picture, estimate.value).text, y,
               fabs(estimate.value) > MAX_ON_AXIS ? "#fff" : INK);
    svg_text(out, (Place){picture->right, y + TO_BASELINE, 0}, FLUSH_RIGHT,
             axis_text(&picture->axis, estimate.value).text);
}

SqlValue plot_intervals(const EstimateList *list, const Args *args)
{
    Host *scratch = args->scratch;
    /* Counted here, not as rows arrive: a window's state may briefly hold more than its frame. */
    if (list->count > MAX_ROWS) {
        fail_limit(scratch, "rows are past the limit of %d in one plot, got %zu", MAX_ROWS,
                   list->count);
        hint(scratch, "choose some in a subquery, with ORDER BY value LIMIT %d", MAX_ROWS);
        return null_value();
    }
    Picture picture = {.out = {.host = scratch}, .reference = args->reference_line};
    if (list->count == 0 || !take_rows(&picture, list, scratch))
        return null_value();
    lay_out(&picture);

    bool has_reference = !isnan(picture.reference);
    svg_begin(&picture.out, picture.right + MARGIN,
              picture.bottom + (1 + has_reference) * LINE + MARGIN, TITLE);
    describe(&picture);
    svg_begin_drawing(&picture.out, TITLE);
    draw_axis(&picture);
    if (has_reference)
        draw_reference(&picture);
    for (int i = 0; i < picture.count; i++)
        draw_row(&picture, i);
    return svg_end(&picture.out);
}
