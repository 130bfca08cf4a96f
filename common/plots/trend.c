/*
 * plot_trend: a line with a band for each series. The names stand evenly spaced, in class order.
 * A line breaks where a name has no value, and a band where it has no bounds, since joining the
 * neighbours would show what was never measured.
 */
#include "catalogue/formulas.h"
#include "plots/estimate_plot.h"

enum {
    MAX_ROWS = 1000,
    MAX_DOTS = 60, /* more would hide the line */
    HEIGHT = 240,
    RIGHT = WIDTH - MARGIN,
    GAP = 8,
    BELOW_AXIS = 26,
    MAX_TICKS = 7,
    MAX_NAME_WIDTH = (WIDTH - 3 * MARGIN) / 2, /* the first and last names always have room */
};

typedef struct {
    EstimatePlot plot;
    int left, top, bottom;
} Trend;

static double across(const Trend *trend, size_t name)
{
    size_t steps = trend->plot.name_count - 1;
    double share = steps > 0 ? (double)name / (double)steps : 0.5;
    return trend->left + GAP + share * (RIGHT - trend->left - 2 * GAP);
}

static double down(const Trend *trend, double value)
{
    return trend->bottom - axis_offset(&trend->plot.axis, value);
}

static Pixel pixel_at(const Trend *trend, const Mark *mark, double value)
{
    return (Pixel){across(trend, mark->name), down(trend, value)};
}

/* The marks of one series, from left to right. */
static size_t select_series(const EstimatePlot *plot, int series, Mark *marks)
{
    size_t count = 0;
    for (const Mark *mark = plot->marks; mark < plot->marks + plot->mark_count; mark++)
        if (mark->series == series)
            marks[count++] = *mark;
    return count;
}

static void describe_mark(EstimatePlot *plot, const char *role, const Mark *mark)
{
    put_format(&plot->out, " %s, ", role);
    put_escaped(&plot->out, name_text(plot->names[mark->name], plot->out.host));
    put_text(&plot->out, ": ");
    describe_estimate(plot, mark->estimate);
    put_text(&plot->out, ".");
}

/* Nobody could listen to a thousand values, so this gives the ends and the extremes. */
static void describe_series(EstimatePlot *plot, const Mark *marks, size_t count)
{
    if (count == 0)
        return;
    const Mark *lowest = marks, *highest = marks;
    for (const Mark *mark = marks; mark < marks + count; mark++) {
        lowest = mark->estimate.value < lowest->estimate.value ? mark : lowest;
        highest = mark->estimate.value > highest->estimate.value ? mark : highest;
    }
    if (plot->series_count > 1) {
        put_text(&plot->out, " ");
        put_escaped(&plot->out, name_text(plot->series[marks->series].name, plot->out.host));
        put_text(&plot->out, ".");
    }
    describe_mark(plot, "First", marks);
    describe_mark(plot, "Last", marks + count - 1);
    describe_mark(plot, "Lowest", lowest);
    describe_mark(plot, "Highest", highest);
}

static void draw_value_axis(Trend *trend)
{
    EstimatePlot *plot = &trend->plot;
    for (int64_t tick = plot->axis.first; tick <= plot->axis.last; tick++) {
        double value = tick_value(&plot->axis, tick);
        int y = (int)lround(down(trend, value));
        put_format(&plot->out, "<path d=\"M%d %dH%d\" stroke=\"%s\"/>\n", trend->left, y, RIGHT,
                   tick == plot->axis.first ? "#555" : "#e4e4e4");
        svg_text(&plot->out, (Place){trend->left - GAP, y + TO_BASELINE, 0}, FLUSH_RIGHT MUTED,
                 format_number(value).text);
    }
    for (int i = 0; i < plot->series_count; i++) {
        if (!has_reference(&plot->series[i]))
            continue;
        double y = down(trend, plot->series[i].reference);
        draw_reference(plot, i, (Pixel){trend->left, y}, (Pixel){RIGHT, y});
    }
}

typedef struct {
    const Label *labels;
    int x[MAX_TICKS], centres[MAX_TICKS]; /* a label near an edge moves in from its tick */
} Ticks;

/* Spreads that many over the names. False if their labels would touch, or on failure. */
static bool place_ticks(const Trend *trend, int count, Ticks *ticks)
{
    const EstimatePlot *plot = &trend->plot;
    Tag names[MAX_TICKS];
    for (int i = 0; i < count; i++) {
        size_t name = (size_t)llround((double)(plot->name_count - 1) * i / larger(count - 1, 1));
        names[i] = plot->names[name];
        ticks->x[i] = (int)lround(across(trend, name));
    }
    if (!(ticks->labels = fit_labels(names, count, MAX_NAME_WIDTH, plot->out.host)))
        return false;
    int free_from = WIDTH + GAP;
    for (int i = count - 1; i >= 0; i--) {
        int half = text_width(ticks->labels[i].shown) / 2;
        int centre = larger(smaller(ticks->x[i], WIDTH - half), half);
        if (centre + half + GAP > free_from && count > 2)
            return false;
        ticks->centres[i] = smaller(centre, free_from - GAP - half);
        free_from = ticks->centres[i] - half;
    }
    return true;
}

static void draw_names(Trend *trend)
{
    Writer *out = &trend->plot.out;
    Ticks ticks;
    int count = trend->plot.name_count < MAX_TICKS ? (int)trend->plot.name_count : MAX_TICKS;
    while (count > 0 && !place_ticks(trend, count, &ticks))
        count--;
    for (int i = 0; i < count; i++) {
        put_format(out, "<path d=\"M%d %dv6\" stroke=\"#555\"/>\n", ticks.x[i], trend->bottom);
        svg_label(out, (Place){ticks.centres[i], trend->bottom + 22, 0}, CENTRED MUTED,
                  ticks.labels[i]);
    }
}

static bool has_value(const Mark *mark)
{
    return fabs(mark->estimate.value) <= MAX_ON_AXIS;
}

static bool has_bounds(const Mark *mark)
{
    return fmax(-mark->estimate.bounds.lower, mark->estimate.bounds.upper) <= MAX_ON_AXIS;
}

/* The end of the neighbours that can be joined to `mark`. The missing name has no neighbour. */
static const Mark *end_of_run(const Trend *trend, const Mark *mark, const Mark *end,
                              bool (*is_on_axis)(const Mark *))
{
    while (is_on_axis(mark++) && mark < end && is_on_axis(mark) &&
           mark->name <= mark[-1].name + 1 && trend->plot.names[mark->name].type != TAG_MISSING)
        continue;
    return mark;
}

static void put_point(Trend *trend, const Mark *mark, double value)
{
    Pixel at = pixel_at(trend, mark, value);
    put_format(&trend->plot.out, " %s,%s", pixels(at.x).text, pixels(at.y).text);
}

static void draw_band(Trend *trend, const Mark *first, const Mark *end)
{
    Interval bounds = first->estimate.bounds;
    if (end - first == 1) {
        if (!isnan(bounds.lower))
            draw_whisker(&trend->plot, first, pixel_at(trend, first, bounds.lower),
                         pixel_at(trend, first, bounds.upper));
        return;
    }
    put_format(&trend->plot.out, "<polygon fill=\"%s\" opacity=\"0.2\" points=\"",
               series_colour(first->series));
    for (const Mark *mark = first; mark < end; mark++)
        put_point(trend, mark, mark->estimate.bounds.upper);
    for (const Mark *mark = end; mark > first; mark--)
        put_point(trend, mark - 1, mark[-1].estimate.bounds.lower);
    put_text(&trend->plot.out, "\"/>\n");
}

static void draw_line(Trend *trend, const Mark *first, const Mark *end)
{
    EstimatePlot *plot = &trend->plot;
    if (end - first > 1) {
        put_text(&plot->out, "<polyline stroke-linejoin=\"round\"");
        put_series_stroke(&plot->out, first->series);
        put_text(&plot->out, " points=\"");
        for (const Mark *mark = first; mark < end; mark++)
            put_point(trend, mark, mark->estimate.value);
        put_text(&plot->out, "\"/>\n");
    }
    if (end - first == 1 || plot->name_count <= MAX_DOTS)
        for (const Mark *mark = first; mark < end; mark++)
            draw_dot(plot, mark, pixel_at(trend, mark, mark->estimate.value), 2.5);
}

static void draw_series(Trend *trend, const Mark *marks, size_t count)
{
    for (const Mark *first = marks, *end; first < marks + count; first = end) {
        end = end_of_run(trend, first, marks + count, has_bounds);
        draw_band(trend, first, end);
    }
    for (const Mark *first = marks, *end; first < marks + count; first = end) {
        end = end_of_run(trend, first, marks + count, has_value);
        draw_line(trend, first, end);
    }
}

SqlValue plot_trend(const EstimateList *list, const Args *args)
{
    Trend trend = {0};
    EstimatePlot *plot = &trend.plot;
    if (!open_estimate_plot(plot, list, MAX_ROWS, "group the rows into longer periods",
                            args->scratch))
        return null_value();
    Mark *marks = host_alloc(args->scratch, plot->mark_count, sizeof *marks);
    if (!marks)
        return null_value();
    fit_axis(plot, HEIGHT);
    trend.left = MARGIN + widest_tick(&plot->axis) + GAP;
    trend.top = header_height(plot) + GAP;
    trend.bottom = trend.top + HEIGHT;

    begin_estimate_plot(plot, "A trend and its intervals", WIDTH, trend.bottom + BELOW_AXIS);
    put_text(&plot->out, "From left to right.");
    for (int i = 0; i < plot->series_count; i++)
        describe_series(plot, marks, select_series(plot, i, marks));
    draw_header_and_notes(plot, trend.bottom + BELOW_AXIS);
    draw_value_axis(&trend);
    draw_names(&trend);
    for (int i = 0; i < plot->series_count; i++)
        draw_series(&trend, marks, select_series(plot, i, marks));
    return svg_end(&plot->out);
}
