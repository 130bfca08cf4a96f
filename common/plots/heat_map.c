/* The picture of class summaries: a confusion matrix for each series, shaded by row. */
#include <stdio.h>

#include "math/rounding.h"
#include "plots/plot.h"
#include "views/class_table.h"

#define TITLE "Confusion matrix"

enum {
    MAX_SHOWN = 20, /* rows and columns; past that, the last stands for all the rarer classes */
    MAX_NAME_WIDTH = 150,
    MIN_CELL = 34,
    HEADING = 40,
    AXIS_LABEL = 24,
    GAP = 8,
    NUMBER_WIDTH = 44,
    ACCURACY_WIDTH = NUMBER_WIDTH + 76,
    KEY_WIDTH = 120,
    KEY_HEIGHT = 36,
    GREY = 0xdddddd,
};

typedef struct {
    int count;
    bool pooled; /* the last row and column hold several classes */
    const Label *labels;
    double cells[MAX_SHOWN][MAX_SHOWN];
} Matrix;

/* Of one series' panel. All have the same size. */
typedef struct {
    int side, names; /* the grid's, and the widest name's */
    bool slanted;    /* the names of columns are too wide to lie flat */
    int left, below; /* the room for names and axis labels */
    int width, height;
} Layout;

/* The position of the next class down from `previous`, by size and then in class order. */
static size_t next_largest(const ClassTable *table, size_t previous, Host *host)
{
    const ClassTotals *totals = table->totals;
    double bound =
        previous == SIZE_MAX ? INFINITY : totals[previous].support + totals[previous].predicted;
    double largest = -1;
    size_t found = 0;
    for (size_t i = 0; i < table->class_count && keep_going(host, 1); i++) {
        double size = totals[i].support + totals[i].predicted;
        if (size > largest && (size < bound || (size == bound && i > previous))) {
            largest = size;
            found = i;
        }
    }
    return found;
}

static bool fill_matrix(Matrix *matrix, const ClassTable *written, Host *scratch)
{
    const ClassTable *table = class_table_as_meant(written, scratch);
    uint8_t *place = table ? host_zalloc(scratch, table->class_count, sizeof *place) : NULL;
    if (!place)
        return false;
    Tag names[MAX_SHOWN];
    matrix->pooled = table->class_count > MAX_SHOWN;
    for (size_t i = 0, kept = SIZE_MAX; matrix->pooled && i < MAX_SHOWN - 1; i++) {
        kept = next_largest(table, kept, scratch);
        place[kept] = true;
    }
    for (size_t i = 0; i < table->class_count && keep_going(scratch, 1); i++) {
        bool shown = !matrix->pooled || place[i];
        place[i] = shown ? (uint8_t)matrix->count : MAX_SHOWN - 1;
        if (shown)
            names[matrix->count++] = table->classes[i];
    }
    if (matrix->pooled)
        names[matrix->count++] = name_of("(others)");
    matrix->labels = fit_labels(names, matrix->count, MAX_NAME_WIDTH, scratch);
    for (size_t i = 0; i < table->cell_count && keep_going(scratch, 1); i++) {
        const ClassCell *cell = &table->cells[i];
        matrix->cells[place[cell->truth]][place[cell->predicted]] += cell->weight;
    }
    return !failed(scratch);
}

static Layout layout_for(const Matrix *matrices, int count)
{
    Layout layout = {0};
    int classes = 2;
    for (const Matrix *matrix = matrices; matrix < matrices + count; matrix++) {
        classes = larger(classes, matrix->count);
        layout.names = larger(layout.names, widest_label(matrix->labels, matrix->count));
    }
    layout.left = AXIS_LABEL + layout.names + GAP;
    int cell = larger(MIN_CELL, (WIDTH - 2 * MARGIN - layout.left) / classes);
    layout.side = cell * classes;
    layout.slanted = layout.names > cell - GAP;
    layout.below = (layout.slanted ? layout.names * 3 / 4 : 0) + FONT_SIZE + GAP + AXIS_LABEL;
    layout.width = larger(WIDTH, layout.left + layout.side + 2 * MARGIN);
    layout.height = HEADING + layout.side + layout.below + GAP;
    return layout;
}

/* From near white to dark blue: lightness alone carries the value. */
static unsigned shade(double share)
{
    static const double light[] = {240, 246, 252}, dark[] = {8, 69, 148};
    unsigned colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | (unsigned)lround(light[i] + share * (dark[i] - light[i]));
    return colour;
}

static void put_box(Writer *out, int x, int y, int width, int height, unsigned colour)
{
    put_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", x, y,
               width, height, colour);
}

/* Whole where it has at most `digits` digits; else as in 12.3k, 0.25 or 1e+20. */
static NumberText short_count(double count, int digits)
{
    static const char *const suffixes[] = {"", "k", "M", "G", "T"};
    if (count >= 100 && round(count) < pow(10, digits))
        return format_number(round(count));
    if (count < 0.001 || count >= 999e12) {
        NumberText text;
        snprintf(text.text, sizeof text.text, "%.0e", count); /* no point, so no locale */
        return text;
    }
    size_t thousands = 0;
    for (count = round_to_digits(count, count < 1 ? 2 : 3); count >= 1000; thousands++)
        count /= 1000;
    NumberText text = format_number(round_to_digits(count, 3));
    memcpy(text.text + strlen(text.text), suffixes[thousands], strlen(suffixes[thousands]) + 1);
    return text;
}

static void draw_cells(Writer *out, const Matrix *matrix, int left, int cell)
{
    put_format(out, "<g font-size=\"%d\"" CENTRED ">\n", cell < 60 ? 14 : cell < 100 ? 15 : 20);
    for (int row = 0; row < matrix->count; row++) {
        double support = 0;
        for (int column = 0; column < matrix->count; column++)
            support += matrix->cells[row][column];
        for (int column = 0; column < matrix->count; column++) {
            double weight = matrix->cells[row][column];
            if (weight == 0)
                continue;
            int x = left + column * cell, y = HEADING + row * cell;
            /* Among pooled classes the diagonal holds mistakes too, so it must not look right. */
            bool mixed = matrix->pooled && row == column && row == matrix->count - 1;
            put_box(out, x + 1, y + 1, cell - 2, cell - 2, mixed ? GREY : shade(weight / support));
            svg_text(out, (Place){x + cell / 2, y + cell / 2 + TO_BASELINE, 0},
                     !mixed && weight / support > 0.6 ? " fill=\"#fff\"" : "",
                     short_count(weight, cell < 44    ? 4
                                         : cell < 100 ? 5
                                                      : 8)
                         .text);
        }
    }
    put_text(out, "</g>\n");
}

static void draw_panel(Writer *out, const Matrix *matrix, const Layout *layout)
{
    int left = layout->left, side = layout->side, bottom = HEADING + side;
    int cell = side / larger(matrix->count, 1);
    put_format(out, "<path d=\"M%d %dh%dv%dh-%dz\" fill=\"none\" stroke=\"#ccc\"/>\n", left,
               HEADING, side, side, side);
    draw_cells(out, matrix, left, cell);
    for (int i = 0; i < matrix->count; i++) {
        int middle = i * cell + cell / 2;
        svg_label(out, (Place){left - GAP, HEADING + middle + TO_BASELINE, 0}, FLUSH_RIGHT,
                  matrix->labels[i]);
        if (layout->slanted)
            svg_label(out, (Place){left + middle + TO_BASELINE, bottom + FONT_SIZE, 45},
                      FLUSH_RIGHT, matrix->labels[i]);
        else
            svg_label(out, (Place){left + middle, bottom + GAP + FONT_SIZE, 0}, CENTRED,
                      matrix->labels[i]);
    }
    svg_text(out, (Place){left + side / 2, bottom + layout->below, 0}, CENTRED MUTED,
             "Predicted class");
    svg_text(out, (Place){10, HEADING + side / 2, 90}, CENTRED MUTED, "True class");
}

static void draw_heading(Plot *plot, const Series *series, Label label, const Layout *layout)
{
    enum { BASELINE = HEADING - 12 };
    Writer *out = &plot->out;
    int right = layout->left + layout->side;
    if (has_named_series(plot))
        svg_label(out, (Place){0, BASELINE, 0}, BOLD, label);
    svg_text(out, (Place){right - NUMBER_WIDTH, BASELINE, 0}, FLUSH_RIGHT MUTED, "Accuracy");
    svg_text(out, (Place){right, BASELINE, 0}, FLUSH_RIGHT, share_text(series->headline).text);
}

/* Nobody could listen to every cell, so this names the largest mistake. */
static void describe_panel(Writer *out, const Matrix *matrix, const Series *series, Label label)
{
    int truth = 0, predicted = 0;
    double largest = 0;
    for (int row = 0; row < matrix->count; row++) {
        for (int column = 0; column < matrix->count; column++) {
            if (row != column && matrix->cells[row][column] > largest) {
                largest = matrix->cells[row][column];
                truth = row;
                predicted = column;
            }
        }
    }
    put_text(out, " ");
    put_escaped(out, label.whole);
    put_format(out, ": accuracy %s", share_text(series->headline).text);
    if (largest > 0) {
        put_text(out, "; the largest mistake is ");
        put_escaped(out, matrix->labels[truth].whole);
        put_text(out, " predicted as ");
        put_escaped(out, matrix->labels[predicted].whole);
        put_format(out, ", with a count of %s", short_count(largest, 8).text);
    }
    put_text(out, ".");
}

static void draw_key(Writer *out, int y)
{
    enum { STEPS = 20, STEP = KEY_WIDTH / STEPS, LEFT = WIDTH - MARGIN - NUMBER_WIDTH - KEY_WIDTH };
    for (int i = 0; i < STEPS; i++)
        put_box(out, LEFT + i * STEP, y - 13, STEP + 1, 16, shade(i / (STEPS - 1.0)));
    svg_text(out, (Place){MARGIN, y, 0}, MUTED, "Share of the true class");
    svg_text(out, (Place){LEFT - TO_BASELINE, y, 0}, FLUSH_RIGHT MUTED, "0%");
    svg_text(out, (Place){WIDTH - MARGIN, y, 0}, FLUSH_RIGHT MUTED, "100%");
}

void draw_confusion(Plot *plot)
{
    Writer *out = &plot->out;
    Matrix *matrices = host_zalloc(out->host, (size_t)plot->count, sizeof *matrices);
    if (!matrices)
        return;
    for (int i = 0; i < plot->count; i++)
        if (!fill_matrix(&matrices[i], plot->series[i].source.view, out->host))
            return;

    Layout layout = layout_for(matrices, plot->count);
    /* Bold text is about a tenth wider. */
    const Label *labels = label_series(plot, (layout.left + layout.side - ACCURACY_WIDTH) * 9 / 10);
    if (!labels)
        return;
    /* One below another, since side by side they would be too small to read on a phone. */
    int top = TITLE_HEIGHT - GAP, bottom = top + plot->count * layout.height;
    svg_begin(out, layout.width, bottom + KEY_HEIGHT, span_of_text(TITLE));
    put_text(out, "Across: Predicted class. Down: True class.");
    for (int i = 0; i < plot->count; i++)
        describe_panel(out, &matrices[i], &plot->series[i], labels[i]);
    svg_begin_drawing(out);
    svg_heading(out, TITLE);
    for (int i = 0; i < plot->count; i++) {
        put_format(out, "<g transform=\"translate(%d %d)\">\n", MARGIN, top + i * layout.height);
        draw_heading(plot, &plot->series[i], labels[i], &layout);
        draw_panel(out, &matrices[i], &layout);
        put_text(out, "</g>\n");
    }
    draw_key(out, bottom + KEY_HEIGHT - MARGIN);
}
