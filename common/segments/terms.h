/* From the contents of one plain summary to its sample. */
#ifndef SQLMETRICS_TERMS_H
#define SQLMETRICS_TERMS_H

#include "base/scratch.h"
#include "input/spellings.h"
#include "segments/placements.h"

typedef struct {
    const Measure *measure;
    Host *host;
    Scratch of_cell, of_row;
    Row row;                     /* holds the parameters */
    double decision_terms[2][2]; /* by label and by decision, for a metric with a threshold */
    const Spellings *spellings;  /* of the group that the summaries are parts of, if they are */
    bool weighted;               /* any summary so far */
    UnsortedScores scores;       /* for an AUC, whose samples get only their weights here */
} TermReader;

/* The reader must stay where it is. Its memory is the host's. */
bool term_reader_open(TermReader *reader, const Measure *measure, Host *host);

/* With a NULL parameter, the sample has rows and no terms. */
bool read_terms(TermReader *reader, Reader contents, uint32_t cell, Sample *sample);

#endif
