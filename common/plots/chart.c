#include "plots/chart.h"

#include "math/rounding.h"

enum {
    LEFT = 76,
    TOP = TITLE_HEIGHT + 4,
    SIDE = WIDTH - LEFT - 2 * MARGIN,
    BOTTOM = TOP + SIDE,
    RIGHT = LEFT + SIDE,
    LEGEND = BOTTOM + 72, /* below the chart, which keeps the picture narrow enough for a phone */
    NUMBER_WIDTH = 56,
    MAX_TICKS = 5,
};

static NumberText across(const Chart *chart, double x)
{
    return pixels(LEFT + SIDE * x / chart->max);
}

static NumberText down(const Chart *chart, double y)
{
    return pixels(BOTTOM - SIDE * y / chart->max);
}

static void open_segment(Writer *out, const Chart *chart, Point from, Point to)
{
    put_format(out, "<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\"", across(chart, from.x).text,
               down(chart, from.y).text, across(chart, to.x).text, down(chart, to.y).text);
}

static double tick_step(double max)
{
    static const double steps[] = {0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2};
    size_t i = 0;
    while (max > MAX_TICKS * steps[i] * 1.001)
        i++;
    return steps[i];
}

double axis_end(double x)
{
    return tick_step(x) * fmax(ceil(x / tick_step(x)), 2);
}

static void draw_axes(Writer *out, const Chart *chart)
{
    double step = tick_step(chart->max);
    int ticks = (int)lround(chart->max / step);
    for (int i = 0; i <= ticks; i++) {
        int offset = (int)lround(SIDE * (i * step) / chart->max);
        NumberText label = format_number(round_to_digits(i * step, 3));
        put_format(out, "<path d=\"M%d %dv%dM%d %dh%d\" stroke=\"#e4e4e4\"/>\n", LEFT + offset, TOP,
                   SIDE, LEFT, BOTTOM - offset, SIDE);
        svg_text(out, (Place){LEFT + offset, BOTTOM + 22, 0}, CENTRED MUTED, label.text);
        svg_text(out, (Place){LEFT - 8, BOTTOM - offset + TO_BASELINE, 0}, FLUSH_RIGHT MUTED,
                 label.text);
    }
    put_format(out, "<path d=\"M%d %dv%dh%d\" fill=\"none\" stroke=\"#555\"/>\n", LEFT, TOP, SIDE,
               SIDE);
    svg_text(out, (Place){LEFT + SIDE / 2, BOTTOM + 50, 0}, CENTRED, chart->x_label);
    svg_text(out, (Place){MARGIN + 6, TOP + SIDE / 2, 90}, CENTRED, chart->y_label);
}

static void draw_legend(Plot *plot, const Chart *chart, const Label *labels)
{
    Writer *out = &plot->out;
    int y = LEGEND;
    svg_text(out, (Place){RIGHT, y + TO_BASELINE, 0}, FLUSH_RIGHT BOLD, chart->headline);
    for (int i = 0; i <= plot->count; i++) {
        y += LEGEND_LINE;
        Place name = {LEGEND_NAMES, y + TO_BASELINE, 0};
        put_format(out, "<path d=\"M%d %dh35\"", MARGIN, y);
        if (i == plot->count) {
            put_baseline_stroke(out, NO_SERIES);
            put_text(out, "/>\n");
            svg_text(out, name, MUTED, chart->baseline);
            break;
        }
        put_series_stroke(out, i);
        put_text(out, "/>\n");
        svg_label(out, name, "", labels[i]);
        svg_text(out, (Place){RIGHT, name.y, 0}, FLUSH_RIGHT,
                 share_text(plot->series[i].headline).text);
    }
}

static void describe(Plot *plot, const Chart *chart, const Label *labels)
{
    Writer *out = &plot->out;
    put_format(out, "Across: %s. Up: %s.", chart->x_label, chart->y_label);
    for (int i = 0; i < plot->count; i++) {
        put_text(out, " ");
        put_escaped(out, labels[i].whole);
        put_format(out, ": %s %s.", chart->headline, share_text(plot->series[i].headline).text);
    }
}

void chart_begin(Plot *plot, const Chart *chart)
{
    const Label *labels = label_series(plot, RIGHT - NUMBER_WIDTH - LEGEND_NAMES);
    if (!labels)
        return;
    svg_begin(&plot->out, WIDTH, LEGEND + (plot->count + 2) * LEGEND_LINE,
              span_of_text(chart->title));
    describe(plot, chart, labels);
    svg_begin_drawing(&plot->out);
    svg_heading(&plot->out, chart->title);
    draw_axes(&plot->out, chart);
    draw_legend(plot, chart, labels);
}

void chart_baseline(Plot *plot, const Chart *chart, int series, Point from, Point to)
{
    open_segment(&plot->out, chart, from, to);
    put_baseline_stroke(&plot->out, series);
    put_text(&plot->out, "/>\n");
}

void chart_bar(Plot *plot, const Chart *chart, int series, Point from, Point to)
{
    open_segment(&plot->out, chart, from, to);
    put_format(&plot->out, " stroke=\"%s\" stroke-width=\"1.5\" opacity=\"0.5\"/>\n",
               series_colour(series));
}

void chart_dot(Plot *plot, const Chart *chart, int series, Point at)
{
    put_format(&plot->out, "<circle cx=\"%s\" cy=\"%s\" r=\"4\" fill=\"%s\" stroke=\"#fff\"/>\n",
               across(chart, at.x).text, down(chart, at.y).text, series_colour(series));
}

Line line_begin(Plot *plot, const Chart *chart, int series)
{
    put_text(&plot->out, "<polyline stroke-linejoin=\"round\"");
    put_series_stroke(&plot->out, series);
    put_text(&plot->out, " points=\"");
    return (Line){&plot->out, chart, {NAN, NAN}, {NAN, NAN}};
}

static void write_held(Line *line)
{
    Point held = line->held;
    if (isnan(held.x) || (held.x == line->written.x && held.y == line->written.y))
        return;
    put_format(line->out, "%s%s,%s", isnan(line->written.x) ? "" : " ",
               across(line->chart, held.x).text, down(line->chart, held.y).text);
    line->written = held;
}

static bool within_a_pixel(const Line *line, Point point)
{
    double moved = fabs(point.x - line->written.x) + fabs(point.y - line->written.y);
    return moved * SIDE <= line->chart->max;
}

/* Both ends of a longer step are written, so corners and spikes survive. */
void line_to(Line *line, Point point)
{
    if (!within_a_pixel(line, line->held) || !within_a_pixel(line, point))
        write_held(line);
    line->held = point;
}

void line_end(Line *line)
{
    write_held(line);
    put_text(line->out, "\"/>\n");
}
