/*
 * plot_intervals: a dot and a whisker for each row, lowest first. With several series, the rows of
 * one name stand together, where the first of them belongs.
 */
#include "catalogue/formulas.h"
#include "containers/sort.h"
#include "plots/estimate_plot.h"

enum {
    MAX_ROWS = 60,
    GAP = 12,
    LINE = 26,
    CLOSE_LINE = 17, /* between two series of one name */
    /* Short names stand beside their whiskers. Long ones get a line above, to suit a phone. */
    MAX_NAME_BESIDE = 120,
    MAX_NAME_ABOVE = WIDTH - 3 * MARGIN,
    LEAST_AXIS_BESIDE_NAMES = 190,
    LEAST_AXIS_BELOW_NAMES = 280,
};

/* The marks that share a label. */
typedef struct {
    const Mark *at, *end;
} Group;

typedef struct {
    EstimatePlot plot;
    Group *groups;
    const Label *labels;
    int count;

    bool names_above;
    int left, right, top, bottom; /* the axis starts at `left`; numbers end at `right` */
} Picture;

static int by_first_value(const void *context, uint32_t i, uint32_t j)
{
    const Group *groups = context;
    double a = groups[i].at->estimate.value, b = groups[j].at->estimate.value;
    return (a > b) - (a < b);
}

static bool find_groups(Picture *picture, Host *scratch)
{
    const EstimatePlot *plot = &picture->plot;
    Group *found = host_alloc(scratch, plot->mark_count, sizeof *found);
    uint32_t *order = host_alloc(scratch, plot->mark_count, sizeof *order), count = 0;
    Tag *names = host_alloc(scratch, plot->mark_count, sizeof *names);
    picture->groups = host_alloc(scratch, plot->mark_count, sizeof(Group));
    if (!found || !order || !names || !picture->groups)
        return false;
    for (const Mark *mark = plot->marks; mark < plot->marks + plot->mark_count; mark++) {
        if (count > 0 && plot->series_count > 1 && mark->name == mark[-1].name) {
            found[count - 1].end++;
        } else {
            order[count] = count;
            found[count++] = (Group){mark, mark + 1};
        }
    }
    if (!sort_indexes(scratch, order, count, by_first_value, found))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        picture->groups[i] = found[order[i]];
        names[i] = plot->names[picture->groups[i].at->name];
    }
    picture->count = (int)count;
    picture->labels = fit_labels(names, picture->count, MAX_NAME_ABOVE, scratch);
    return picture->labels != NULL;
}

static int height_of(const Picture *picture, Group group)
{
    return (picture->names_above ? FONT_SIZE + 3 : 0) + LINE +
           (int)(group.end - group.at - 1) * CLOSE_LINE;
}

static void lay_out(Picture *picture)
{
    EstimatePlot *plot = &picture->plot;
    int names = widest_label(picture->labels, picture->count);
    bool above = picture->names_above = names > MAX_NAME_BESIDE;
    fit_axis(plot, above ? LEAST_AXIS_BELOW_NAMES : LEAST_AXIS_BESIDE_NAMES);
    int overhang = widest_tick(&plot->axis) / 2, numbers = overhang;
    for (size_t i = 0; i < plot->mark_count; i++) {
        NumberText value = axis_text(&plot->axis, plot->marks[i].estimate.value);
        numbers = larger(numbers, text_width(span_of_text(value.text)));
    }
    picture->left = MARGIN + larger(above ? 0 : names + GAP, overhang - MARGIN);
    plot->axis.length = larger(plot->axis.length, WIDTH - MARGIN - numbers - GAP - picture->left);
    picture->right = picture->left + plot->axis.length + GAP + numbers;
    picture->top = picture->bottom = header_height(plot);
    for (int i = 0; i < picture->count; i++)
        picture->bottom += height_of(picture, picture->groups[i]);
}

static void describe(Picture *picture)
{
    EstimatePlot *plot = &picture->plot;
    Writer *out = &plot->out;
    put_text(out, "Lowest first.");
    for (int i = 0; i < picture->count; i++) {
        for (const Mark *mark = picture->groups[i].at; mark < picture->groups[i].end; mark++) {
            put_text(out, " ");
            put_escaped(out, picture->labels[i].whole);
            if (plot->series_count > 1) {
                put_text(out, ", ");
                put_escaped(out, name_text(plot->series[mark->series].name, out->host));
            }
            put_text(out, ": ");
            describe_estimate(plot, mark->estimate);
            put_text(out, ".");
        }
    }
}

static Pixel pixel_at(const Picture *picture, double value, int y)
{
    return (Pixel){picture->left + axis_offset(&picture->plot.axis, value), y};
}

static void draw_axis(Picture *picture)
{
    EstimatePlot *plot = &picture->plot;
    Writer *out = &plot->out;
    int top = picture->top, bottom = picture->bottom;
    for (int64_t tick = plot->axis.first; tick <= plot->axis.last; tick++) {
        double value = tick_value(&plot->axis, tick);
        int x = (int)lround(pixel_at(picture, value, top).x);
        put_format(out, "<path d=\"M%d %dV%d\" stroke=\"#e4e4e4\"/>\n", x, top, bottom);
        svg_text(out, (Place){x, bottom + 22, 0}, CENTRED MUTED, format_number(value).text);
    }
    put_format(out, "<path d=\"M%d %dh%d\" stroke=\"#555\"/>\n", picture->left, bottom,
               plot->axis.length);
    for (int i = 0; i < plot->series_count; i++)
        if (has_reference(&plot->series[i]))
            draw_reference(plot, i, pixel_at(picture, plot->series[i].reference, top),
                           pixel_at(picture, plot->series[i].reference, bottom));
}

static void draw_group(Picture *picture, Group group, Label label, int bottom)
{
    EstimatePlot *plot = &picture->plot;
    int spread = (int)(group.end - group.at - 1) * CLOSE_LINE, y = bottom - LINE / 2 - spread;
    if (picture->names_above)
        svg_label(&plot->out, (Place){MARGIN, y - LINE / 2, 0}, "", label);
    else
        svg_label(&plot->out, (Place){picture->left - GAP, y + spread / 2 + TO_BASELINE, 0},
                  FLUSH_RIGHT, label);
    for (const Mark *mark = group.at; mark < group.end; mark++, y += CLOSE_LINE) {
        Estimate estimate = mark->estimate;
        if (!isnan(estimate.bounds.lower))
            draw_whisker(plot, mark, pixel_at(picture, estimate.bounds.lower, y),
                         pixel_at(picture, estimate.bounds.upper, y));
        draw_dot(plot, mark, pixel_at(picture, estimate.value, y), 4.5);
        svg_text(&plot->out, (Place){picture->right, y + TO_BASELINE, 0}, FLUSH_RIGHT,
                 axis_text(&plot->axis, estimate.value).text);
    }
}

SqlValue plot_intervals(const EstimateList *list, const Args *args)
{
    Picture picture = {0};
    EstimatePlot *plot = &picture.plot;
    if (!open_estimate_plot(plot, list, MAX_ROWS,
                            "choose some in a subquery, with ORDER BY value LIMIT 60",
                            args->scratch) ||
        !find_groups(&picture, args->scratch))
        return null_value();
    lay_out(&picture);

    begin_estimate_plot(plot, "Values and their intervals", picture.right + MARGIN,
                        picture.bottom + LINE);
    describe(&picture);
    draw_header_and_notes(plot, picture.bottom + LINE);
    draw_axis(&picture);
    for (int i = 0, y = picture.top; i < picture.count; i++) {
        y += height_of(&picture, picture.groups[i]);
        draw_group(&picture, picture.groups[i], picture.labels[i], y);
    }
    return svg_end(&plot->out);
}
