#include "plots/estimate_plot.h"

#include <stdio.h>

#include "base/show.h"
#include "containers/sort.h"

static Tag name_at(const EstimateList *list, uint32_t row)
{
    return dictionary_tag(list->names, list->name_ids[row]);
}

static Tag series_at(const EstimateList *list, uint32_t row)
{
    return dictionary_tag(list->series, list->series_ids[row]);
}

/* With NaN last. */
static int compare_numbers(double a, double b)
{
    return isnan(a) || isnan(b) ? !!isnan(a) - !!isnan(b) : (a > b) - (a < b);
}

/* Every tie is broken, so that the order of the rows leaves no trace. */
static int by_series_and_value(const void *context, uint32_t i, uint32_t j)
{
    const EstimateList *list = context;
    Estimate a = list->estimates[i], b = list->estimates[j];
    int order = tag_compare(series_at(list, i), series_at(list, j));
    order = order ? order : compare_numbers(a.value, b.value);
    order = order ? order : compare_numbers(a.bounds.lower, b.bounds.lower);
    return order ? order : compare_numbers(a.bounds.upper, b.bounds.upper);
}

static int by_name(const void *list, uint32_t i, uint32_t j)
{
    return tag_compare(name_at(list, i), name_at(list, j));
}

static bool reject_references(double one, double other, Host *host)
{
    SqlValue a = real_value(one), b = real_value(other);
    fail(host, "reference must be the same on every row of a series, got %s and %s", show(&a).text,
         show(&b).text);
    return hint(host, "one line is drawn: pass one number, such as the value over all the rows");
}

/* From rows in order of series. Gives each row the number of its own. */
static bool find_series(EstimatePlot *plot, const EstimateList *list, const uint32_t *order,
                        int *numbers)
{
    size_t count = 1;
    for (size_t i = 1; i < list->count; i++)
        count += list->series_ids[order[i]] != list->series_ids[order[i - 1]];
    if (!fit_in_one_plot(count, plot->out.host))
        return false;
    for (size_t i = 0; i < list->count; i++) {
        uint32_t row = order[i];
        Estimate estimate = list->estimates[row];
        if (i == 0 || list->series_ids[row] != list->series_ids[order[i - 1]])
            plot->series[plot->series_count++] =
                (EstimateSeries){.name = series_at(list, row), .reference = estimate.reference};
        numbers[row] = plot->series_count - 1;
        EstimateSeries *series = &plot->series[numbers[row]];
        if (compare_numbers(series->reference, estimate.reference) != 0)
            return reject_references(series->reference, estimate.reference, plot->out.host);
        series->mark_count += !isnan(estimate.value);
    }
    return true;
}

/* From rows in order of name. */
static void find_marks(EstimatePlot *plot, const EstimateList *list, const uint32_t *order,
                       const int *series_numbers)
{
    for (size_t i = 0; i < list->count; i++) {
        uint32_t row = order[i];
        if (i == 0 || list->name_ids[row] != list->name_ids[order[i - 1]])
            plot->names[plot->name_count++] = name_at(list, row);
        if (isnan(list->estimates[row].value))
            plot->valueless_count++;
        else
            plot->marks[plot->mark_count++] =
                (Mark){list->estimates[row], series_numbers[row], plot->name_count - 1};
    }
}

static bool is_unnamed(const EstimatePlot *plot)
{
    return plot->series[0].name.type == TAG_MISSING;
}

bool open_estimate_plot(EstimatePlot *plot, const EstimateList *list, size_t max_marks,
                        const char *advice, Host *scratch)
{
    if (list->count == 0)
        return false;
    *plot = (EstimatePlot){.out = {.host = scratch},
                           .marks = host_alloc(scratch, list->count, sizeof(Mark)),
                           .names = host_alloc(scratch, list->count, sizeof(Tag))};
    uint32_t *order = host_alloc(scratch, list->count, sizeof *order);
    int *series_numbers = host_alloc(scratch, list->count, sizeof *series_numbers);
    if (!plot->marks || !plot->names || !order || !series_numbers)
        return false;
    for (uint32_t i = 0; i < list->count; i++)
        order[i] = i;
    if (!sort_indexes(scratch, order, list->count, by_series_and_value, list) ||
        !find_series(plot, list, order, series_numbers))
        return false;

    /* As for any NULL parameter. A named series only loses its line, and spoils no other. */
    if (is_unnamed(plot) && isnan(plot->series[0].reference))
        return false;
    for (int i = 0; i < plot->series_count; i++) {
        if (plot->series[i].mark_count > max_marks) {
            fail_limit(scratch, "rows are past the limit of %zu in one plot, got %zu", max_marks,
                       plot->series[i].mark_count);
            return hint(scratch, "%s", advice);
        }
    }
    if (!sort_indexes(scratch, order, list->count, by_name, list))
        return false;
    find_marks(plot, list, order, series_numbers);
    return plot->mark_count > 0;
}

static void take_in(Interval *range, double x)
{
    if (fabs(x) <= MAX_ON_AXIS)
        *range = (Interval){fmin(range->lower, x), fmax(range->upper, x)};
}

void fit_axis(EstimatePlot *plot, int length)
{
    Interval range = {NAN, NAN};
    for (const Mark *mark = plot->marks; mark < plot->marks + plot->mark_count; mark++) {
        take_in(&range, mark->estimate.value);
        take_in(&range, mark->estimate.bounds.lower);
        take_in(&range, mark->estimate.bounds.upper);
    }
    for (int i = 0; i < plot->series_count; i++)
        take_in(&range, plot->series[i].reference);
    plot->axis = isnan(range.lower) ? axis_between(0, 1, length)
                                    : axis_between(range.lower, range.upper, length);
}

enum { HEADING_WIDTH = (WIDTH - 2 * MARGIN) * 9 / 10 }; /* bold text is about a tenth wider */

/* What fits on a heading's first line, ending at a space if there is one. */
static Span first_line(Span heading)
{
    Span line = start_of(heading, HEADING_WIDTH);
    for (const char *end = line.end; line.end < heading.end && end > line.at; end--)
        if (*end == ' ')
            return (Span){line.at, end};
    return line;
}

int header_height(const EstimatePlot *plot)
{
    int lines = is_unnamed(plot) ? 0 : plot->series_count;
    if (lines == 1) {
        Span heading = name_text(plot->series[0].name, plot->out.host);
        lines += first_line(heading).end < heading.end;
    }
    return MARGIN + lines * LEGEND_LINE + TO_BASELINE;
}

static int reference_count(const EstimatePlot *plot)
{
    int count = 0;
    for (int i = 0; i < plot->series_count; i++)
        count += has_reference(&plot->series[i]);
    return count;
}

void begin_estimate_plot(EstimatePlot *plot, const char *title, int width, int bottom)
{
    int notes = reference_count(plot) + (plot->valueless_count > 0);
    bool has_heading = plot->series_count == 1 && !is_unnamed(plot);
    svg_begin(&plot->out, width, bottom + notes * LEGEND_LINE + MARGIN,
              has_heading ? name_text(plot->series[0].name, plot->out.host) : span_of_text(title));
}

void describe_estimate(EstimatePlot *plot, Estimate estimate)
{
    put_text(&plot->out, axis_text(&plot->axis, estimate.value).text);
    if (!isnan(estimate.bounds.lower))
        put_format(&plot->out, ", from %s to %s",
                   axis_text(&plot->axis, estimate.bounds.lower).text,
                   axis_text(&plot->axis, estimate.bounds.upper).text);
}

static void draw_heading(EstimatePlot *plot)
{
    Host *scratch = plot->out.host;
    Span heading = name_text(plot->series[0].name, scratch), first = first_line(heading);
    svg_label(&plot->out, (Place){MARGIN, MARGIN + FONT_SIZE, 0}, BOLD, (Label){first, first});
    if (first.end == heading.end)
        return;
    const char *rest = first.end + (*first.end == ' ');
    Tag second = {.type = TAG_TEXT, .size = (size_t)(heading.end - rest), .text = rest};
    const Label *label = fit_labels(&second, 1, HEADING_WIDTH, scratch);
    if (label)
        svg_label(&plot->out, (Place){MARGIN, MARGIN + FONT_SIZE + LEGEND_LINE, 0}, BOLD, *label);
}

static void draw_legend(EstimatePlot *plot)
{
    Writer *out = &plot->out;
    Tag names[MAX_SERIES];
    for (int i = 0; i < plot->series_count; i++)
        names[i] = plot->series[i].name;
    const Label *labels =
        fit_labels(names, plot->series_count, WIDTH - MARGIN - LEGEND_NAMES, out->host);
    for (int i = 0; labels && i < plot->series_count; i++) {
        int y = MARGIN + FONT_SIZE + i * LEGEND_LINE;
        put_format(out, "<path d=\"M%d %dh35\"", MARGIN, y - TO_BASELINE);
        put_series_stroke(out, i);
        put_text(out, "/>\n");
        svg_label(out, (Place){LEGEND_NAMES, y, 0}, "", labels[i]);
    }
}

void draw_header_and_notes(EstimatePlot *plot, int bottom)
{
    Writer *out = &plot->out;
    char valueless[64];
    snprintf(valueless, sizeof valueless, "Not shown: %zu with no value", plot->valueless_count);
    for (int i = 0; i < plot->series_count; i++) {
        if (!has_reference(&plot->series[i]))
            continue;
        put_text(out, plot->series_count > 1 ? " Reference of " : " Reference");
        if (plot->series_count > 1)
            put_escaped(out, name_text(plot->series[i].name, out->host));
        put_format(out, ": %s.", axis_text(&plot->axis, plot->series[i].reference).text);
    }
    if (plot->valueless_count > 0)
        put_format(out, " %s.", valueless);
    svg_begin_drawing(out);

    if (plot->series_count > 1)
        draw_legend(plot);
    else if (!is_unnamed(plot))
        draw_heading(plot);
    int y = bottom;
    for (int i = 0; i < plot->series_count; i++) {
        if (!has_reference(&plot->series[i]))
            continue;
        y += LEGEND_LINE;
        draw_reference(plot, i, (Pixel){MARGIN, y - TO_BASELINE},
                       (Pixel){MARGIN + 35, y - TO_BASELINE});
        svg_text(out, (Place){LEGEND_NAMES, y, 0}, MUTED, "Reference");
        svg_text(out, (Place){LEGEND_NAMES + 80, y, 0}, MUTED,
                 axis_text(&plot->axis, plot->series[i].reference).text);
    }
    if (plot->valueless_count > 0)
        svg_text(out, (Place){MARGIN, y + LEGEND_LINE, 0}, MUTED, valueless);
}

void draw_whisker(EstimatePlot *plot, const Mark *mark, Pixel from, Pixel to)
{
    bool endless = fmax(-mark->estimate.bounds.lower, mark->estimate.bounds.upper) > MAX_ON_AXIS;
    put_format(&plot->out,
               "<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\" stroke=\"%s\""
               " stroke-width=\"2.5\"%s/>\n",
               pixels(from.x).text, pixels(from.y).text, pixels(to.x).text, pixels(to.y).text,
               series_colour(mark->series), endless ? " stroke-dasharray=\"2 3\"" : "");
}

void draw_dot(EstimatePlot *plot, const Mark *mark, Pixel at, double radius)
{
    const char *colour = series_colour(mark->series);
    put_format(&plot->out, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"%s\" stroke=\"%s\"/>\n",
               pixels(at.x).text, pixels(at.y).text, pixels(radius).text,
               fabs(mark->estimate.value) > MAX_ON_AXIS ? "#fff" : colour, colour);
}

void draw_reference(EstimatePlot *plot, int series, Pixel from, Pixel to)
{
    put_format(&plot->out, "<path d=\"M%s %sL%s %s\" stroke-width=\"1.5\"", pixels(from.x).text,
               pixels(from.y).text, pixels(to.x).text, pixels(to.y).text);
    put_baseline_stroke(&plot->out, plot->series_count > 1 ? series : NO_SERIES);
    put_text(&plot->out, "/>\n");
}
